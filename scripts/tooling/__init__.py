"""What the scripts share. Only `typescript` needs more than the standard library."""
