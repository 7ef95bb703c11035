"""Mail: reads play's events and writes to the players."""
