"""Linked clubs and team matches, and the two routes that other sites call."""
