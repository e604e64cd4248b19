"""One game's rules: state, commands, events, decide, evolve, view. No I/O, and no card by name."""
