"""Database migrations of the learning app."""
