"""The pages about players: search, leaderboard, profiles, blocks and reports."""
