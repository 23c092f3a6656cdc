"""The table, for both games."""
