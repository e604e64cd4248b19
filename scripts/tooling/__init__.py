"""What the scripts share. `client`, `programs` and `uv` load with the standard library alone."""
