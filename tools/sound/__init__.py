"""Scripts that make the shipped sounds. docs/sound.md has their commands."""
