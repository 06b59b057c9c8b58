"""A fact is an event with its time and its audience. Every view is built from facts."""

from typing import ClassVar, Final, Literal

from msgspec import Struct, structs

from moderator_app.rules.message import Msg

TABLE: Final = "table"
JUDGE: Final = "judge"

Audience = Literal["table", "judge"] | tuple[int, ...]


class Event(Struct, frozen=True, tag_field="event", tag=True, gc=False):
    """Something that happened. Its sentence is the text `fact.<words>`, filled from its fields.

    Its tag is stored, so a class that is renamed keeps the tag that it had.
    """

    words: ClassVar[str]
    # Left out of the judge's log, where a fuller fact tells the same thing.
    echo: ClassVar[bool] = False

    def text(self) -> Msg:
        return Msg(f"fact.{self.words}", structs.asdict(self))


class Answer(Event, frozen=True):
    """A secret that the judge signs or shows to a player."""

    rule: ClassVar[str]
    seat: int

    def sign(self) -> Msg:
        """What to sign, in a few words."""
        raise NotImplementedError

    def by_hand(self) -> Msg | None:
        """How to make the sign."""
        return None

    def card(self) -> str:
        """The role that it shows, if it shows one."""
        return ""

    def text(self) -> Msg:
        return Msg("fact.signed", {"seat": self.seat, "sign": self.sign()})


class Fact(Struct, frozen=True, gc=False):
    event: Event
    audience: Audience
    round: int
    night: bool
    # How many decisions had been made once this was so.
    at: int

    def known_to(self, seat: int) -> bool:
        return self.audience == TABLE or (isinstance(self.audience, tuple) and seat in self.audience)
