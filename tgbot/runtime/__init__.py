"""Settings, wiring, the life of the process and its HTTP endpoints."""
