"""Mazes of an exact difficulty: a route is laid first, and the maze made around it."""
