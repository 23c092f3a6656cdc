"""The Tour, the daily shoe and the guided first hand: pure values, with a new snapshot for each choice."""
