"""What the touch table's page is sent: one reader's snapshot, as JSON. Its texts are Telegram HTML."""
