"""Small helpers for models and queries."""
