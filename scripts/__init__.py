"""What makes the computer players' stored strategies, and the mutation run."""
