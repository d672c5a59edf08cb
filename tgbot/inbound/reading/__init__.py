"""Turns a raw update into a typed command. None of it is trusted."""
