"""What the window does when storage fails, or the app itself."""
