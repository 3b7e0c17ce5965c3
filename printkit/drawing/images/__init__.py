"""Users' pictures: files go in, and drawings that are faithful to them come out."""
