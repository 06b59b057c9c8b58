"""The club in the database: its members, its seasons, and the games that count for them."""
