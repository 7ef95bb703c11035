"""Database migrations of the club app."""
