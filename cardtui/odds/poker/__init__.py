"""Exact three-card poker."""
