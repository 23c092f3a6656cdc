"""How the app looks: colours, Textual themes and the stylesheet that every screen shares."""
