"""API endpoints for tournaments."""
