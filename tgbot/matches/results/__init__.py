"""How a match ended, and what that adds to ratings and rankings."""
