"""Wakes the open event streams when their players have new events."""
