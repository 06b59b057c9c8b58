"""The judge's inputs, whether they come from a key, a click, a number pad or a clicker."""

from msgspec import Struct


class _Input(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class Seat(_Input, frozen=True):
    """`variant` names the step's second or third action. In a deal, a seat's key names a card."""

    seat: int
    variant: int = 0
    by_key: bool = False


class Nobody(_Input, frozen=True):
    """Pick nobody, or pass: the button beside the main one."""


class Choose(_Input, frozen=True):
    """The option with this key."""

    key: str


class Browse(_Input, frozen=True, tag="Move"):
    """On or back: through the beats, the speakers, or the seats of a deal."""

    by: int


class Cancel(_Input, frozen=True):
    """Clear what is half entered, or stop correcting."""


class Confirm(_Input, frozen=True):
    """The main button."""


class Erase(_Input, frozen=True):
    """Take back the last pick."""


class Undo(_Input, frozen=True):
    pass


class Redo(_Input, frozen=True):
    pass


class Pause(_Input, frozen=True):
    pass


class Extend(_Input, frozen=True):
    pass


class Discreet(_Input, frozen=True):
    """Turn the discreet view on or off. While eyes are open, turning it off takes `firmly`."""

    firmly: bool = False


class Far(_Input, frozen=True):
    """Turn the far view on or off."""


# These only fill in a form, and record nothing.
Pick = Seat | Nobody | Choose | Browse | Cancel
Input = Pick | Confirm | Erase | Undo | Redo | Pause | Extend | Discreet | Far
