"""What can be known about a board without training on it."""
