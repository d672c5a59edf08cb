"""A tournament's board, and the pages on which its host runs it."""
