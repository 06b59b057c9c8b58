"""An offline desk for the judge of in-person Chinese Werewolf."""

from moderator_app import compat

__version__ = "1.0.0"

compat.install()
