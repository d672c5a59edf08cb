"""`/dodia`, and its buttons."""
