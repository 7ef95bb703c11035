"""Keeps our copies of players, challenges, games and chat in step with a linked club's."""
