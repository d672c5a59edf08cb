"""What the bot does with nobody asking: timers falling due, starting up, outages and tidying."""
