"""API endpoints for other players: profiles, ratings, blocks and reports."""
