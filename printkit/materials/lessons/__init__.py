"""What a lesson is taught from: worksheets, their key and the guide."""
