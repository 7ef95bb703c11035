"""The one write path. Page, API, mail and sweep all call these, and nothing else changes a game."""
