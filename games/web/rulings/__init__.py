"""The pages on which players ask for rulings, arbiters make them, and operators name arbiters."""
