"""API endpoints for rulings, requests for them, and arbiters."""
