"""What makes the computer players' stored strategies."""
