"""Runs the `gala` script as `python -m gala_site`."""

from gala_site.cli import main

main()
