"""Takes a Telegram update to its use case, and answers whoever sent it."""
