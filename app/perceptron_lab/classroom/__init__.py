"""Live classes: rooms, and where they are kept."""
