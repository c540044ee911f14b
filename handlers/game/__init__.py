"""What the game commands share: the table at which they act, and its picture and caption."""
