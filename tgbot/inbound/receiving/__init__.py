"""Takes updates from Telegram, and confirms each only after its commit."""
