"""What the bot costs. Every figure is a count, or a ratio of two measurements taken in one run."""
