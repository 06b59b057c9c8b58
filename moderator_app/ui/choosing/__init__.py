"""Choosing a board and its house rules, the same way on every screen."""
