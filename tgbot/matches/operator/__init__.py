"""What the operator may ask of a bot: blocks and announcements."""
