"""The history of finished matches."""
