"""The drill of linked clubs: three real sites, and a network that fails between them."""
