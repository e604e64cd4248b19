"""The two catalogues, and the decks that can be built from them."""
