"""Trains the engine's networks by self-play, in code that Numba compiles."""
