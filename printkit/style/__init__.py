"""A theme and a size of paper go in, and the measures and looks that every page shares come out."""
