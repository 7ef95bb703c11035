"""API endpoints for analyses, the archive, the explorer and the yearbook."""
