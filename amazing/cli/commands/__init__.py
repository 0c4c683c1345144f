"""One module a command, which only parses and prints."""
