"""Small helpers for tables and queries."""
