"""Backups, and the ways back from a data folder that has failed."""
