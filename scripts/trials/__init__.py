"""Trials of real server processes on loopback: chaos and benchmarks."""
