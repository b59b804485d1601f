"""The table string. Nothing outside this package knows what is in it."""
