"""Events in the database, and the file that carries one between laptops."""
