"""The solvers that build on the breadth-first search, one module each."""
