"""What has happened in a match, as one reader is told it."""
