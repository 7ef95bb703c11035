"""A game between two clubs, of which each site has a copy."""
