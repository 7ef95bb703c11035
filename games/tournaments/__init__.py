"""Round robins. Their games are ordinary games that bear the tournament's id."""
