"""What a role may ask of a simulated player. Randomness is passed in, since the rules have none."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Protocol, TypeVar

from msgspec import Struct

from moderator_app.rules.model.views import PublicView

T = TypeVar("T")


class Dice(Protocol):
    """A source of randomness, such as `random.Random`."""

    def random(self) -> float: ...

    def choice(self, seq: Sequence[T], /) -> T: ...


class Offer(Struct, frozen=True):
    """A choice as a simulated player sees it.

    The reasons against other seats are left out, as they give away secrets.
    """

    action: str
    targets: tuple[int, ...]
    picks: int = 1
    required: bool = False


class Mind(Protocol):
    """A simulated player, who knows only what his seat has been told and has seen."""

    # On the scale of `enemy`: more likely than not, and as good as proof.
    LIKELY: ClassVar[float] = 3
    CERTAIN: ClassVar[float] = 10

    @property
    def seat(self) -> int: ...

    @property
    def wolf(self) -> bool: ...

    @property
    def pack(self) -> tuple[int, ...]:
        """The wolves whom he has met."""

    @property
    def table(self) -> PublicView: ...

    @property
    def dice(self) -> Dice: ...

    def chance(self, chance: float) -> bool:
        """True with this probability."""

    def best(self, seats: Sequence[int], worth: Callable[[int], float], noise: float = 0.5) -> int:
        """The seat with the highest `worth`, after adding some random `noise`."""

    def enemy(self, seat: int) -> float:
        """How much he wants `seat` out."""

    def friend(self, seat: int) -> float:
        """How much he wants `seat` to stay in."""

    def knows(self, seat: int) -> bool:
        """Whether he is sure if `seat` is a wolf."""

    def claims(self, seat: int) -> bool:
        """Whether `seat` says that he is the village's checker."""

    def accused(self) -> bool:
        """Whether a player who claims to be the checker has named him as a wolf."""

    def aimed(self, action: str, round: int | None = None) -> list[int]:
        """The seats at which he has used an action, on any night or on one."""


def at_an_enemy(mind: Mind, offer: Offer) -> Sequence[int]:
    """The default choice for a skill: his worst enemy, and his best friends too if it takes several seats."""
    if offer.picks > 1:
        ranked = sorted(offer.targets, key=mind.enemy)
        return (ranked[-1], *ranked[: offer.picks - 1]) if offer.required or mind.chance(0.6) else ()
    target = mind.best(offer.targets, mind.enemy)
    return (target,) if mind.enemy(target) > -mind.CERTAIN and mind.chance(0.92) else ()
