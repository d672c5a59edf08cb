"""Makes the chats show what is due. Apart from the doctor, it is the only code that sends or edits a message."""
