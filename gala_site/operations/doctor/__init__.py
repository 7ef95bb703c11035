"""Checks an installation. `examination.examine` gives the findings as data, and `gala doctor` prints them."""
