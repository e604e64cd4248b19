"""What the card editor asks about a group's own card: its reading, its fate and a trial by bots."""
