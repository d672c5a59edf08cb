"""Makes the chats show what is due. The only code that sends or edits a message."""
