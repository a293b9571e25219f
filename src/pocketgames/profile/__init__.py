"""What a player keeps: statistics, history and progress, their stored forms and upgrades."""
