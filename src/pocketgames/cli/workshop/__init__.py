"""The commands for people who write bots: match, tournament and grade."""
