"""What is stored of lessons, reviews and puzzles."""
