"""Template filters for mail."""
