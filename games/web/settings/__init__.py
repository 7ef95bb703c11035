"""The pages of a player's settings."""
