"""API endpoints for lessons, hints, reviews, puzzles and the coach."""
