"""The use cases. Each is a plain function that runs whole inside one transaction; none knows Telegram."""
