"""The library, one game's review, the reveal and the shared picture."""
