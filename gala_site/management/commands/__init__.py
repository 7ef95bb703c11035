"""The `gala` commands that run, check, back up and restore a site."""
