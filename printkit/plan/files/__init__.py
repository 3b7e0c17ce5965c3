"""The files to make. Each is a value that holds its path and all that it prints."""
