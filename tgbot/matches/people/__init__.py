"""The people and groups that the bot knows, and what happens to their matches when they change."""
