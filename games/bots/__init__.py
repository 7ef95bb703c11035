"""The computer players: they read their events, and call the same actions as anybody."""
