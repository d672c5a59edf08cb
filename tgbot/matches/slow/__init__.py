"""What lets a match last for days: people's nights, their trips, and what they missed."""
