"""Judges moves that were played: the chances in each position, the mistakes, and why they are such."""
