"""The player's records, the badges that they earn, and the card backs that badges unlock."""
