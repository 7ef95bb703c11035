"""Runs Django on a few threads behind the event loop, so that no client can take them all."""
