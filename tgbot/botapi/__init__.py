"""The Bot API client: its transport, and what its errors mean."""
