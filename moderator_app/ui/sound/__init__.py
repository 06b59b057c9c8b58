"""Plays the cover, the voice and the bells. Only `output` imports QtMultimedia."""
