"""Game records: the one file that holds one game."""
