"""The window, its screens and their shared parts. No other package imports Qt."""
