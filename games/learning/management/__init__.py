"""The learning app's management commands."""
