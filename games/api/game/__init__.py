"""API endpoints for games: moves, offers, chat, conditional moves and the rules."""
