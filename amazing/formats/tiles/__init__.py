"""Grids of tiles, each of which is a cell of wall or of floor, in whatever characters."""
