"""The requests between two sites: their form, their signatures, sending and receiving."""
