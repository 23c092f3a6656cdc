"""Looks back over saved rounds, for the screens and the command line alike."""
