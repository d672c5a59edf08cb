"""What players see. Pure functions from a scene to text, buttons and a picture."""
