"""What the chats must do about a match: which menu is open, who gets a new message, and whose phone rings."""
