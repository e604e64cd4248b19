"""The files that people save and share."""
