"""The people who play together, game after game. As pure as the engine."""
