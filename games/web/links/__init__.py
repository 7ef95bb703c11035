"""Pages about linked clubs, and team matches against them."""
