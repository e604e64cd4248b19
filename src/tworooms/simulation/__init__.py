"""Games between bots, in simulated time."""
