"""A book in each format: `pdf`, and `html` with the `sheets` that it prints."""
