"""Central Processing, from its truth tables up. Rows are strings of digits, read left to right."""
