"""Blackjack and three-card poker in a terminal, with exact odds."""

__version__ = "2.0.0"
