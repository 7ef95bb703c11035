"""API endpoints for challenges and their terms."""
