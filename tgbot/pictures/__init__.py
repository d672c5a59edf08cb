"""Tables, hands and results as pictures."""
