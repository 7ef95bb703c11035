"""The `gala` command that mines puzzles."""
