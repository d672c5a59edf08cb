"""A deck as a list, which the bot shows and people send back."""
