"""Drawings go in, and the bytes of a PDF, an SVG or a PNG come out."""
