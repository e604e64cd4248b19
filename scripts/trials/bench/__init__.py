"""The benchmark: the server beside a bare relay, under the same load."""
