"""Charts, counting and bet sizing as plain values."""
