"""A bot that plays to win."""
