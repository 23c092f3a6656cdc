"""The playing surfaces. They draw from a Frame, which holds only what the player can see."""
