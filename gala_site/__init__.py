"""The project around the games: settings, routes, and the processes that serve them."""

import gc

# At the usual 700, looking for cycles slows every start and every request.
gc.set_threshold(20_000)
