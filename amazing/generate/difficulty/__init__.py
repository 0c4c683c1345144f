"""Mazes of an exact difficulty, or a level: a route is laid first, and the maze made around it."""
