"""The pages of the archive and the yearbook."""
