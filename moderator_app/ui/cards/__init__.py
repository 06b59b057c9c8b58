"""Role cards to print."""
