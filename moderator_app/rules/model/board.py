"""A board (板子): its cards, wake order, house rules and times."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from moderator_app.rules.model.house_rules import HouseRules

MIN_SEATS = 6
MAX_SEATS = 18

Duration = Annotated[int, Meta(ge=5, le=3600)]
DealWay = Literal["lap", "claim", "random"]
# The fields of `Seconds` that time a prompt.
Timer = Literal["speech", "sheriff", "pk", "last_words", "wolves", "night", "skill", "self_destruct"]


class Seconds(Struct, frozen=True, forbid_unknown_fields=True):
    """How long each timer runs, in seconds."""

    speech: Duration = 120
    sheriff: Duration = 150
    pk: Duration = 120
    last_words: Duration = 120
    wolves: Duration = 60
    night: Duration = 20
    skill: Duration = 5
    # 0 means the same as `wolves`.
    wolves_first_night: Annotated[int, Meta(ge=0, le=3600)] = 0
    self_destruct: Duration = 30

    def on(self, timer: str, round: int) -> int:
        """How long a prompt's timer runs in this round."""
        first = self.wolves_first_night if timer == "wolves" and round == 1 else 0
        return first or getattr(self, timer)


class BoardName(Struct, frozen=True, forbid_unknown_fields=True):
    """A board's name in Chinese and English. Either stands in for the other if that is empty."""

    zh: str = ""
    en: str = ""

    def get(self, lang: str) -> str:
        return (self.zh or self.en) if lang == "zh" else (self.en or self.zh)


class Board(Struct, frozen=True, forbid_unknown_fields=True):
    """A board (板子). `cards` counts each role by its id, and the two nights list step ids in wake order.

    Making one checks nothing: see `board_problems`.
    """

    id: str
    name: BoardName
    first_night: tuple[str, ...]
    later_nights: tuple[str, ...]
    cards: dict[str, int]
    house_rules: HouseRules = HouseRules()
    seconds: Seconds = Seconds()

    @property
    def seats(self) -> int:
        return sum(self.cards.values())


class Setup(Struct, frozen=True):
    """All that is fixed before the first decision. None of it is secret.

    `rules` are the house rules in force, usually the board's. `deal` is when the cards are entered: `random` before
    night 1, `lap` as it falls, or `claim` role by role as each wakes.
    """

    board: Board
    rules: HouseRules
    deal: DealWay = "lap"

    def __post_init__(self) -> None:
        if self.deal not in get_args(DealWay):
            raise ValueError(f"`deal` is {' or '.join(map(repr, get_args(DealWay)))}")
