"""The coach and the drills: pure functions of what the player can see."""
