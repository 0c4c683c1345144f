"""What knows nothing of mazes: files, memory, progress, random numbers and lazy imports."""
