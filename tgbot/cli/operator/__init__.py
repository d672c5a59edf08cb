"""What the operator's commands share: their arguments, and how they word names, times and a match's past."""
