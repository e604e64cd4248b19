"""The deck, the clock and a referee for Two Rooms and a Boom."""
