"""API endpoints for the club and its operators."""
