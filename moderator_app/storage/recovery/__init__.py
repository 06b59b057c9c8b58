"""Backups, and recovery from a data folder that has failed."""
