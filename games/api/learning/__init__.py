"""API endpoints for lessons, hints, reviews and puzzles."""
