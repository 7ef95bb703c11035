"""Gala on bitboards: bit n of a mask stands for square n."""
