"""Challenges, games, clocks and the event log. Everything that changes a game is in `actions`."""
