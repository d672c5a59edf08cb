"""`/tutorial`, and the buttons for reviews and levels."""
