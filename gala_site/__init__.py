"""The project around the games: settings, routes, and the processes that serve them."""

import gc

# At Python's default threshold of 700, garbage collection slows every start and every request.
gc.set_threshold(20_000)
