"""What a group or a person can choose in `/config`. A new setting starts in its enum here."""
