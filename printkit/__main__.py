"""`python -m printkit`, for when the `printkit` command is not on the path."""

from printkit.cli import main

main()
