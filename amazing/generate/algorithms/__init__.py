"""One module a generator. Each opens with what its mazes look like."""
