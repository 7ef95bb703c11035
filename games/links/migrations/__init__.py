"""Database migrations of the links app."""
