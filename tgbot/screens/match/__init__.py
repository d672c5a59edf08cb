"""The messages of one match: its lobby, its table, its hands and its result."""
