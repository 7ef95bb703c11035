"""The page of a game: its board, moves, offers, chat and pictures."""
