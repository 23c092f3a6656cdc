"""The daily shoe: twenty rounds that are the same for everyone on a date."""
