"""The rules for other people's programs. It is a thin layer over what the site uses."""
