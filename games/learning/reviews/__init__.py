"""Reviews of finished games: asking for one, making it, and trying better moves."""
