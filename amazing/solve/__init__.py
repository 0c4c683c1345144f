"""From a grid to results: paths, coverage and measures."""
