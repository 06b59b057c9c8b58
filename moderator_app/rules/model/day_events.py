"""What happens by day and at the end, and what the judge records of conduct."""

from typing import Literal

from msgspec import field

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.decisions import FoulKind, Prize
from moderator_app.rules.model.facts import GameEvent
from moderator_app.rules.model.skill_terms import Source

BallotKind = Literal["sheriff", "exile"]
BallotName = Literal["sheriff_ballot", "sheriff_pk", "exile_ballot", "exile_pk"]


class Announced(GameEvent, frozen=True, tag="Announced"):
    """The night's dead, as the table hears of them."""

    seats: tuple[int, ...]

    def text(self) -> Msg:
        return msg("fact.announced", seats=self.seats) if self.seats else msg("fact.peaceful")


class Out(GameEvent, frozen=True, tag="Out"):
    """A death by day as the table sees it: a gun and a claw are both `taken`."""

    echo = True
    seat: int
    how: str
    by: int | None = None

    def text(self) -> Msg:
        return msg("fact.out", seat=self.seat, how=self.how)


class Ran(GameEvent, frozen=True, tag="Ran"):
    """The players who ran for sheriff."""

    seats: tuple[int, ...]

    def text(self) -> Msg:
        return msg("fact.ran", seats=self.seats) if self.seats else msg("fact.nobody_ran")


class SignUpMended(GameEvent, frozen=True, tag="SignUpMended"):
    """The list of candidates was corrected. `seats` are those who now stand."""

    added: tuple[int, ...]
    struck: tuple[int, ...]
    seats: tuple[int, ...]

    def text(self) -> Msg:
        added = [msg("fact.candidate_added", seats=self.added)] if self.added else []
        struck = [msg("fact.candidate_struck", seats=self.struck)] if self.struck else []
        return msg("fact.sign_up_mended", changes=(*added, *struck))


class Withdrew(GameEvent, frozen=True, tag="Withdrew"):
    words = "withdrew"
    seats: tuple[int, ...]


class Speaking(GameEvent, frozen=True, tag="Speaking"):
    """The order of a round of speeches."""

    seats: tuple[int, ...]
    drawn: bool = False
    chosen: bool = False

    def text(self) -> Msg:
        key = "fact.speaking_drawn" if self.drawn else "fact.speaking_chosen" if self.chosen else "fact.speaking"
        return msg(key, seats=self.seats)


class Called(GameEvent, frozen=True, tag="Called"):
    """The sheriff's call (归票)."""

    seat: int
    target: int | None

    def text(self) -> Msg:
        return msg("fact.called" if self.target else "fact.no_call", seat=self.seat, target=self.target)


def ballot_name(kind: BallotKind, pk: bool) -> BallotName:
    """The name of a ballot in the areas `fact`, `say` and `title` of the catalogue."""
    if kind == "sheriff":
        return "sheriff_pk" if pk else "sheriff_ballot"
    return "exile_pk" if pk else "exile_ballot"


class Ballot(GameEvent, frozen=True, tag="Ballot"):
    """A ballot that was held, of the `kind` `sheriff` or `exile`.

    `votes` has every voter, with `None` for one who abstained, and `tally` the weighted votes for each seat.
    """

    kind: BallotKind
    pk: bool
    votes: dict[int, int | None]
    tally: dict[int, float]
    # The part of the tally that has no voter.
    extra: dict[int, float] = field(default_factory=dict)

    def leaders(self) -> tuple[int, ...]:
        """The seats with the most votes."""
        most = max(self.tally.values(), default=0)
        return tuple(sorted(seat for seat, count in self.tally.items() if count == most))

    def reading(self) -> Msg:
        """The ballot (票型) as it is read aloud."""
        parts = []
        for target, count in sorted(self.tally.items(), key=lambda item: (-item[1], item[0])):
            if voters := self._voters(target):
                parts.append(
                    msg("say.votes_for", voters=voters, target=target, count=count - self.extra.get(target, 0))
                )
            if target in self.extra:
                parts.append(msg("say.extra_votes", target=target, count=self.extra[target]))
                parts += [msg("say.votes_in_all", count=count)] * bool(voters)
        if abstained := self._voters(None):
            parts.append(msg("say.abstained", voters=abstained))
        return msg("say.ballot", parts=tuple(parts))

    def _voters(self, target: int | None) -> tuple[int, ...]:
        return tuple(voter for voter, choice in sorted(self.votes.items()) if choice == target)

    def text(self) -> Msg:
        return msg(f"fact.{ballot_name(self.kind, self.pk)}", reading=self.reading())


class ResultStood(GameEvent, frozen=True, tag="ResultStood"):
    """The last ballot was miscounted, and play goes on as if `seats` had the most votes."""

    words = "result_stood"
    kind: BallotKind
    seats: tuple[int, ...]


class BallotVoided(GameEvent, frozen=True, tag="BallotVoided"):
    """The exile ballot just held decides nothing and scores nothing."""

    words = "ballot_voided"


class Tied(GameEvent, frozen=True, tag="Tied"):
    words = "tied"
    kind: BallotKind
    seats: tuple[int, ...]


class Elected(GameEvent, frozen=True, tag="Elected"):
    words = "elected"
    seat: int


class NoSheriff(GameEvent, frozen=True, tag="NoSheriff"):
    words = "no_sheriff"
    why: Msg


class ElectionBroken(GameEvent, frozen=True, tag="ElectionBroken"):
    words = "election_broken"


class BadgeMoved(GameEvent, frozen=True, tag="BadgeMoved"):
    to: int | None

    def text(self) -> Msg:
        return msg("fact.badge_passed", to=self.to) if self.to else msg("fact.badge_torn")


class Exiled(GameEvent, frozen=True, tag="Exiled"):
    """The vote fell on `seat`, even if he then stays in. `living` were in the game at the time."""

    words = "exiled"
    echo = True
    seat: int
    living: tuple[int, ...]


class ExileTurned(GameEvent, frozen=True, tag="ExileTurned"):
    """The ballot fell on `voted`, and a status sent it on to `seat`. The table is not told why."""

    words = "exile_turned"
    voted: int
    seat: int


class NobodyExiled(GameEvent, frozen=True, tag="NobodyExiled"):
    """The day's vote ended with nobody going out."""

    words = "nobody_exiled"
    why: Msg


class Revealed(GameEvent, frozen=True, tag="Revealed"):
    """A card that its own skill shows to the table."""

    seat: int
    role: str
    why: Msg

    def text(self) -> Msg:
        return self.why


class Proclaimed(GameEvent, frozen=True, tag="Proclaimed"):
    """A line that a skill makes the judge say aloud. With a `status`, the seat shows that chip for the day."""

    line: Msg
    rule: str
    seat: int | None = None
    status: str = ""

    def text(self) -> Msg:
        return self.line


class Named(GameEvent, frozen=True, tag="Named"):
    """The target of an interjection, named some time after it."""

    words = "named"
    seat: int
    action: str
    target: int


class Interjected(GameEvent, frozen=True, tag="Interjected"):
    """A player broke into the day with a skill, such as a self-destruct."""

    words = "interjected"
    echo = True
    seat: int
    action: str
    target: int | None


class Shot(GameEvent, frozen=True, tag="Shot"):
    words = "shot"
    echo = True
    seat: int
    target: int
    source: Source
    missed: bool = False


class Missed(GameEvent, frozen=True, tag="Missed"):
    """A shot at someone immune, as the table sees it."""

    words = "missed"
    seat: int
    target: int


class Declined(GameEvent, frozen=True, tag="Declined"):
    """A player who went out used no skill."""

    words = "declined"
    seat: int


class LastWordsGiven(GameEvent, frozen=True, tag="LastWordsGiven"):
    words = "last_words"
    seat: int


class VoteLocked(GameEvent, frozen=True, tag="VoteLocked"):
    words = "vote_locked"


class Fouled(GameEvent, frozen=True, tag="Fouled"):
    words = "fouled"
    seat: int
    kind: FoulKind
    points: float
    reason: str


class Cautioned(GameEvent, frozen=True, tag="Cautioned"):
    """A foul as the table hears of it. The reason may give away a card, so it is left out."""

    words = "cautioned"
    echo = True
    seat: int
    kind: FoulKind
    points: float


class Attempted(GameEvent, frozen=True, tag="Attempted"):
    words = "attempted"
    seat: int
    what: str


class Adjusted(GameEvent, frozen=True, tag="Adjusted"):
    words = "adjusted"
    seat: int
    points: float
    reason: str


class Ended(GameEvent, frozen=True, tag="Ended"):
    """The game ended, won by the camp `winner`."""

    words = "ended"
    winner: str
    why: Msg


class Resumed(GameEvent, frozen=True, tag="Resumed"):
    """The judge overruled the ending, and play goes on."""

    words = "resumed"


class Awarded(GameEvent, frozen=True, tag="Awarded"):
    prize: Prize
    seat: int | None

    def text(self) -> Msg:
        return msg("fact.awarded" if self.seat else "fact.award_cleared", prize=self.prize, seat=self.seat)


class FakeClaimed(GameEvent, frozen=True, tag="FakeClaimed"):
    seat: int
    marked: bool

    def text(self) -> Msg:
        return msg("fact.fake_claim" if self.marked else "fact.fake_claim_cleared", seat=self.seat)


class Overruled(GameEvent, frozen=True, tag="Overruled"):
    words = "overruled"
    subject: Msg
    old: Msg
    new: Msg
    reason: str


class BroughtBack(GameEvent, frozen=True, tag="BroughtBack"):
    words = "brought_back"
    echo = True
    seat: int


class Warned(GameEvent, frozen=True, tag="Warned"):
    """A warning to the judge, shown with the next prompt. It stops nothing."""

    warning: Msg

    def text(self) -> Msg:
        return self.warning
