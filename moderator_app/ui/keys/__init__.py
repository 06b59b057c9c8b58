"""Keys: what each does, reading them, changing them, and the card that lists them."""
