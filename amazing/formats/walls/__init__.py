"""Drawings of posts and walls, in ASCII or in box-drawing lines."""
