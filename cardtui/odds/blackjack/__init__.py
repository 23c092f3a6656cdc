"""Exact blackjack."""
