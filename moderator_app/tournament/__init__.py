"""A tournament: its format, roster, draw, rankings and cut. No files and no Qt."""
