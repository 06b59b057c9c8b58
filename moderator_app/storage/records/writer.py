"""Writing a game as a record: its journal, and `rounds` for other readers."""

import json
from pathlib import Path
from typing import Any

import msgspec
from msgspec import structs

from moderator_app.journal.entries import journal_version
from moderator_app.journal.game import Game
from moderator_app.journal.timeline import Moment
from moderator_app.rules import engine
from moderator_app.rules.day.exile import ExilePoll
from moderator_app.rules.day.interjections import paused
from moderator_app.rules.model import day_events as day
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.night_events import DayBroke, NightFell, Used
from moderator_app.rules.model.state import State
from moderator_app.rules.night.waking import Wake, must_use, offers
from moderator_app.rules.rulings.ending import elected_wolf
from moderator_app.storage.files import MAX_BYTES
from moderator_app.storage.readable import write_readable
from moderator_app.storage.records import format as f
from moderator_app.storage.records.reader import record_from

_LINE_DEPTH = 3


def write_record(game: Game, path: Path | str) -> None:
    """Write the game as a record, with its board, scoring table and journal. Raises `FileError`."""
    write_readable(Path(path), _laid_out(record_data(game)).encode() + b"\n", MAX_BYTES, record_from)


def _laid_out(value: Any, depth: int = 0) -> str:
    """JSON with a line for each round's night and day, and for each entry of the journal."""
    if depth == _LINE_DEPTH or not value or not isinstance(value, dict | list):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    if isinstance(value, dict):
        lines, marks = [f"{_laid_out(key)}: {_laid_out(item, depth + 1)}" for key, item in value.items()], "{}"
    else:
        lines, marks = [_laid_out(item, depth + 1) for item in value], "[]"
    end = "\n" + " " * depth
    return marks[0] + ",".join(f"{end} {line}" for line in lines) + end + marks[1]


def record_data(game: Game) -> dict[str, Any]:
    """The record that `write_record` would write, as plain JSON data."""
    header, state = game.header, game.state
    setup, fake = header.setup, elected_wolf(state) if state.fake_claim else None
    usual = structs.asdict(setup.board.house_rules)
    file = f.RecordFile(
        format=f.FORMAT,
        board=setup.board.id,
        roles={seat: role.id for seat in state.seats if (role := state.role(seat))},
        rounds=_rounds(game),
        options={name: value for name, value in structs.asdict(setup.rules).items() if value != usual[name]} or None,
        players={seat: name for seat, name in enumerate(game.names, 1) if name} or None,
        fake_claims=(fake,) if fake else None,
        fouls=[f.FoulEntry(e.seat, e.kind, e.points, e.reason) for _, e in state.events(day.Fouled)] or None,
        adjustments=[f.Adjustment(e.seat, e.points, e.reason) for _, e in state.events(day.Adjusted)] or None,
        mvp=state.mvp,
        svp=state.svp,
        scapegoat=state.scapegoat,
        source=header.source or None,
        board_definition=setup.board,
        house_rules=setup.rules,
        scoring=header.scoring,
        journal=f.Journal(
            version=journal_version(game.entries, [header.scoring]),
            id=header.id,
            created=header.created,
            deal=setup.deal,
            entries=list(game.entries),
            names=header.names,
            player_ids=header.player_ids,
            title=header.title,
            event=header.event,
            practice=header.practice,
        ),
    )
    data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(file))
    return data


def _rounds(game: Game) -> list[dict[str, Any]]:
    """A night, or a ballot with a pause after it, is written once that is over: what is left out reads as a pass."""
    rounds: list[dict[str, Any]] = []
    night: f.Night = {}
    excused: set[int] = set()
    for place, moment in enumerate(game.timeline.moments):
        before = game.timeline.state_at(place)
        excused |= _excused(before)
        if isinstance(moment.entry.decision, d.Redeal):
            rounds = []
        for fact in engine.new_facts(moment.state):
            match fact.event:
                case NightFell():
                    night, excused = {}, set()
                case Used(actor=actor, action=action, targets=targets):
                    night[actor] = {**(night.get(actor) or {}), action: targets if len(targets) > 1 else targets[0]}
                case DayBroke():
                    # One who only follows a removed player out, such as his lover, has no event of his own.
                    deaths = ((seat, moment.state.player(seat).death) for seat in before.living())
                    removed = {seat for seat, death in deaths if death and death.cause == "removed"}
                    rounds.append({"night": night, "day": [f.RemoveEvent(seat) for seat in sorted(removed | excused)]})
        if isinstance(moment.entry.decision, d.Candidates) and (election := moment.state.election):
            rounds[-1]["day"] = [f.RunEvent(election.ran) if type(e) is f.RunEvent else e for e in rounds[-1]["day"]]
        if rounds and not before.night:
            for event in _day_events(before, moment):
                _append(rounds[-1]["day"], event)
    if paused(game.state):
        today = rounds[-1]["day"]
        del today[max(place for place, event in enumerate(today) if isinstance(event, f.ExileVoteEvent))]
    return rounds


def _append(day: list[Any], event: Any) -> None:
    """A target named later joins the event of the interjection, unless something came between them."""
    named = isinstance(event, f.InterjectEvent) and event.target
    if named and day[-1:] == [f.InterjectEvent(event.do, event.seat)]:
        day.pop()
    day.append(event)


def _excused(state: State) -> set[int]:
    """The disqualified seats that skip a compulsory choice. Each needs a `remove` in the record, even if he dies."""
    task = state.agenda[0] if state.night else None
    skills = [offer.held for offer in offers(state, task.step).values()] if isinstance(task, Wake) else []
    return {
        held.seat
        for held in skills
        if state.player(held.seat).benched and must_use(state.with_player(held.seat, benched=False), held)
    }


def _day_events(before: State, moment: Moment) -> list[Any]:
    events: list[Any] = []
    decision, kind = moment.entry.decision, moment.entry.question.kind
    stands = decision.stands if isinstance(decision, d.Vote) else None
    if isinstance(decision, d.Declare):
        events.append(f.DeclareEvent(decision.winner, decision.reason))
    for fact in engine.new_facts(moment.state):
        match fact.event:
            case day.Ran(seats=seats):
                events.append(f.RunEvent(seats))
            case day.Withdrew(seats=seats):
                events.append(f.WithdrawEvent(seats))
            case day.Ballot(kind="sheriff", votes=votes):
                events.append(f.SheriffVoteEvent(votes, stands))
            case day.Ballot(votes=votes):
                events.append(f.ExileVoteEvent(votes, _call(before), stands))
            case day.Interjected() | day.Named():
                events.append(f.InterjectEvent(fact.event.action, fact.event.seat, fact.event.target))
            case day.Shot(seat=seat, target=target):
                events.append(f.ShootEvent(seat, target))
            case day.BadgeMoved(to=to) if kind == "badge" and isinstance(decision, d.Act):
                events.append(f.BadgeEvent(to))
            case day.VoteLocked():
                events.append(f.VoteLockEvent())
            case day.Out(how="removed", seat=seat) if before.alive(seat) or before.election or kind == "run":
                events.append(f.RemoveEvent(seat))
    # Ballot time came, or a removal came during it, and no ballot was needed.
    ballot_time = kind == "sheriff_vote" or (kind == "hustings" and decision == d.Proceed())
    if ballot_time and moment.state.election is None and isinstance(decision, d.Proceed | d.Disqualify | d.Attempt):
        events.append(f.SheriffVoteEvent({}))
    return events


def _call(before: State) -> int | None:
    """The call that covers the ballot about to be held, while its sheriff and its target are still in."""
    poll = before.agenda[0]
    call = poll.call if isinstance(poll, ExilePoll) else None
    return call if call and before.sheriff and before.present(call) else None
