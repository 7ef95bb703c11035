"""The club's look, notices and first run, and the gate of a members-only site."""
