"""A fact is an event with its time and its audience. Every view is built from facts."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Final, Literal

from msgspec import Struct, structs

from moderator_app.rules.message import Msg

if TYPE_CHECKING:
    from moderator_app.rules.model.state import State

TABLE: Final = "table"
JUDGE: Final = "judge"

Audience = Literal["table", "judge"] | tuple[int, ...]

# Times as `clock_of` counts them.
NIGHT_1, DAY_1, NIGHT_2 = 1, 2, 3


def clock_of(round: int, night: bool) -> int:
    """Nights and days in one count: 1 on night 1, 2 on day 1, 3 on night 2, and so on."""
    return 2 * round - night


class GameEvent(Struct, frozen=True, tag_field="event", tag=True, gc=False):
    """Something that happened. Its sentence is the text `fact.<words>`, filled from its fields.

    Its tag is stored, so a class that is renamed keeps the tag that it had.
    """

    words: ClassVar[str]
    # Whether to leave it out of the judge's log, because a fuller fact says the same.
    echo: ClassVar[bool] = False

    def text(self) -> Msg:
        return Msg(f"fact.{self.words}", structs.asdict(self))


class Answer(GameEvent, frozen=True):
    """A secret that the judge signs or shows to a player."""

    rule: ClassVar[str]
    # Whether it is signed only where a script asks for its kind by name.
    signed_apart: ClassVar[bool] = False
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

    def gist(self) -> Msg:
        """The answer as practice offers it, among its `options`."""
        return self.sign()

    def options(self, state: State) -> list[Msg]:
        """Every answer that could have been signed here. If empty, practice asks for `shown_seats`."""
        return []

    def shown_seats(self) -> tuple[int, ...]:
        """The players whom it points out."""
        return ()

    def shown_wolves(self) -> tuple[int, ...]:
        """Those of `shown_seats` whom it shows to be wolves."""
        return ()

    def rests_on(self, event: GameEvent, nights_ago: int) -> bool:
        """Whether review lists this earlier event among the answer's causes."""
        return False

    def text(self) -> Msg:
        return Msg("fact.signed", {"seat": self.seat, "sign": self.sign()})


class Fact(Struct, frozen=True, gc=False):
    """An event, with when it happened and who knows of it: `table`, `judge` or a tuple of seats."""

    event: GameEvent
    audience: Audience
    round: int
    night: bool
    # The number of decisions made when it happened, counting the one that caused it.
    at: int

    def known_to(self, seat: int) -> bool:
        return self.audience == TABLE or (isinstance(self.audience, tuple) and seat in self.audience)
