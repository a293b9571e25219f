"""What every game is made of: states, scores, marks, tactics, and its contract with the shell."""
