"""The learning rules and their loops: numbers in, numbers out."""
