"""What players see. Pure functions from a snapshot to text, buttons and a picture."""
