"""Plumbing that knows no player or game: ids, refusals, rate limits, sweeps and wake-ups."""
