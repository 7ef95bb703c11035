"""The pages of tournaments, leagues and ladders."""
