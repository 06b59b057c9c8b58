"""The SQLite file, and the games, results and marks in it."""
