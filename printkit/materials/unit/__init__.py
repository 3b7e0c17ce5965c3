"""What a unit of lessons is taught from: workbooks, a test, their keys, slides and the guide."""
