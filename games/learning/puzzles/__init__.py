"""The site's puzzles: where they come from, which one is next, and how a try is judged and rated.

Only `stock` and `from_games` need the engine, and they import it late, so that no web process loads it.
"""
