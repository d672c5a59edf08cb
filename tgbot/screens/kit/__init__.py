"""What every screen is made of: text, buttons, names and times."""
