"""The course for a new judge, and its units that are not exercises."""
