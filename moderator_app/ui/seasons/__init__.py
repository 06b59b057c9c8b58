"""Seasons and their ladders."""
