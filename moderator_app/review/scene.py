"""The table at one moment, as the judge, the table or one seat saw it."""

from collections.abc import Sequence

from msgspec import Struct

from moderator_app.journal.game import Game
from moderator_app.review.arrows import Arrow, arrows, this_phase
from moderator_app.review.notes import placed_notes
from moderator_app.review.viewer import Viewer, known
from moderator_app.rules.chips import judge_chips, public_chips
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.chip import Chip
from moderator_app.rules.model.day_events import Ballot
from moderator_app.rules.model.facts import JUDGE, Answer, Fact
from moderator_app.rules.model.night_events import Checked, CheckedRole, Dealt, MetPack, ShownRole, Used
from moderator_app.rules.model.state import State
from moderator_app.rules.model.views import view_of


class SeatScene(Struct, frozen=True):
    # Empty where the viewer does not know the card.
    role: str
    out: bool
    chips: tuple[Chip, ...]


class ReviewScene(Struct, frozen=True):
    seats: dict[int, SeatScene]
    arrows: tuple[Arrow, ...]


def answer_word(check: Checked) -> Msg:
    return msg(f"role.{check.answer}" if isinstance(check, CheckedRole) else f"camp.{check.answer}")


def scene(game: Game, at: int, viewer: Viewer = JUDGE) -> ReviewScene:
    """The table after `at` decisions."""
    state = game.timeline.state_at(at)
    if viewer != JUDGE:
        return scene_from(len(state.seats), known(state.facts, viewer), viewer if isinstance(viewer, int) else None)
    claims = {note.seat: note.claim for made, note in placed_notes(game) if made <= at and note.seat and note.claim}
    return _judges_scene(state, claims)


def _judges_scene(state: State, claims: dict[int, str]) -> ReviewScene:
    chips, drawn = judge_chips(state), arrows(state.facts)
    _add_tally(chips, state.facts, drawn)
    for seat, role in claims.items():
        chips[seat].append(Chip(msg("review.claimed", role=role), "info"))
    seats = {
        seat: SeatScene(player.role.id if player.role else "", player.death is not None, tuple(chips[seat]))
        for seat, player in enumerate(state.players, 1)
    }
    return ReviewScene(seats, drawn)


def scene_from(seats: int, facts: Sequence[Fact], viewer: int | None) -> ReviewScene:
    """What these facts show. It is given no state, so it cannot show more than they hold."""
    view, drawn = view_of(seats, facts), arrows(facts)
    chips, roles = public_chips(view), dict(view.revealed)
    _add_tally(chips, facts, drawn)
    latest: dict[type[Answer], Chip] = {}
    for fact in facts:
        match fact.event:
            case Dealt(seat=seat, role=role) | ShownRole(target=seat, role=role):
                roles[seat] = role
            case MetPack(seats=pack):
                for seat in pack:
                    chips[seat].append(Chip(msg("review.pack"), "harm"))
            case Checked() as check:
                chips[check.target].append(Chip(_by_night(fact, msg("review.seen", answer=answer_word(check))), "info"))
            case Answer() as answer:
                for seat in answer.shown_wolves():
                    chips[seat].append(Chip(msg("review.pack"), "harm"))
                latest[type(answer)] = Chip(_by_night(fact, answer.sign()), "info")
            case Used(action=action, targets=targets, intent=intent) if intent != "look":
                for seat in targets:
                    chips[seat].append(Chip(_by_night(fact, msg(f"action.{action}")), "skill"))
    if viewer:
        chips[viewer] += latest.values()
    return ReviewScene({s: SeatScene(roles.get(s, ""), s in view.out, tuple(chips[s])) for s in chips}, drawn)


def _by_night(fact: Fact, what: Msg) -> Msg:
    return msg("review.by_night", round=fact.round, what=what)


def _add_tally(chips: dict[int, list[Chip]], facts: Sequence[Fact], drawn: tuple[Arrow, ...]) -> None:
    """The count of the ballot whose arrows are on show."""
    ballots = [(fact.at, fact.event) for fact in this_phase(facts) if isinstance(fact.event, Ballot)]
    if ballots and all(arrow.at <= ballots[-1][0] for arrow in drawn):
        ballot = ballots[-1][1]
        for seat, count in ballot.tally.items():
            chips[seat].insert(0, Chip(msg("review.votes", count=count), "badge", True))
        for voter, target in ballot.votes.items():
            if target is None:
                chips[voter].append(Chip(msg("review.abstained"), "spent", True))
