"""API endpoints for learning the games."""
