"""Making and measuring the computer players. None of it ships."""
