"""API endpoints for the player's own account: settings, vacation, downloads and deletion."""
