"""Database migrations of the play app."""
