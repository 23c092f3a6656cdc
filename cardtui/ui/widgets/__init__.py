"""Widgets. None is mounted or removed on a move."""
