"""The touch table: its page in `static/`, and the socket over which it is played."""
