"""The paper of the cooperative game: its board, and its reference sheet."""
