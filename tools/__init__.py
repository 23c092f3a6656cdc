"""Scripts for working on cardtui."""
