"""Rules that take values and give values, with no I/O."""
