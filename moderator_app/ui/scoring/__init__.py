"""Choosing, editing and saving scoring tables."""
