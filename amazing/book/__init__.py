"""Mazes to pages. `design` declares what may be asked of a book, and `publish` makes it."""
