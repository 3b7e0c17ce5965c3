"""The cards, what they are kept in, and their forms for screens and print services."""
