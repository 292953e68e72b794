"""The game, the lessons and the worksheet."""
