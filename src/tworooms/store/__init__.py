"""Where each party's log is kept."""
