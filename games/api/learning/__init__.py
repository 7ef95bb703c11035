"""Lessons, hints, reviews, puzzles and the coach."""
