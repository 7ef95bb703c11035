"""The analysis board, and opening a record or a position on it."""
