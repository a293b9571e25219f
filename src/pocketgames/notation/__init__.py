"""Every text that stands for a game: records, boards and links, and the one parser."""
