"""The short labels on a seat."""

from typing import Literal

from msgspec import Struct

from moderator_app.rules.message import Msg

Tone = Literal["skill", "spent", "harm", "help", "info", "badge"]


class Chip(Struct, frozen=True, gc=False):
    """A short label on a seat. Only a `public` one may be shown while eyes are open."""

    text: Msg
    tone: Tone
    public: bool = False
