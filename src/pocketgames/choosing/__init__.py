"""Ways to choose a move in any game, given a judge of positions."""
