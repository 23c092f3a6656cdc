"""The rules of both games: pure functions over immutable values, on the standard library alone."""
