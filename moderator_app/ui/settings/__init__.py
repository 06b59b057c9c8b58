"""The menu and the settings."""
