"""A picture in each format: `svg`, `png` and `pdf`."""
