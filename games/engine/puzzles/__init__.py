"""Finds puzzles in games and proves them. The proofs rest on the rules alone, never on the pruning search."""
