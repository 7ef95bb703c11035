"""The project around the games: settings, routes, and the processes that serve them."""
