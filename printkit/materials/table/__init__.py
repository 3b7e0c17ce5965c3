"""What lies on the table during a game, and the teacher's key to it."""
