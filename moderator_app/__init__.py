"""An offline desk for the judge of in-person Chinese Werewolf."""

__version__ = "1.0.0"
