"""Drills: questions made from a seed, with no chips at stake."""
