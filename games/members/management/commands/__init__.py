"""`gala importmembers`."""
