"""`/historico`, and its buttons."""
