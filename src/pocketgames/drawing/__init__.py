"""Pictures of any game's board, and the marks on them."""
