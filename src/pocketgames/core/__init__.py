"""What every game is made of: states, scores, records, tactics, and its contract with the shell."""
