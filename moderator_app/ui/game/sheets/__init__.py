"""The forms that open over the game screen."""
