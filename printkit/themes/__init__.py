"""Themes: a YAML file's colours, fonts and layouts go in, and card faces come out."""
