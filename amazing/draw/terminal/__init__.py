"""A maze for a terminal."""
