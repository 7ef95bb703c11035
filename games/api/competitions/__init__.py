"""API endpoints for tournaments, leagues and ladders."""
