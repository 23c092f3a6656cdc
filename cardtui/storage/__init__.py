"""What is kept on disk: the save, the settings and table files."""
