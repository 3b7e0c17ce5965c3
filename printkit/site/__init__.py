"""`printkit site`: the web page and Python itself, as files that any static host can serve."""
