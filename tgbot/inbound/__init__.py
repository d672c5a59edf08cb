"""From a Telegram update to a use case, and the answer to whoever sent it."""
