"""The list of members, and picking players from it."""
