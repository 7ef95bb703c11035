"""The pages about players: search, leaderboard and profiles."""
