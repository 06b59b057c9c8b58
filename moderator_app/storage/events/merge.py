"""Merging event files. Their order does not matter, a second import changes nothing, and no journal is lost."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.journal.game import Game
from moderator_app.rules.message import Msg, msg
from moderator_app.storage.events.file import CheckedEventFile
from moderator_app.storage.events.journals import GameJournal, discard, journal_of, keep_aside, stored_journal
from moderator_app.storage.events.store import EventStore, same_terms
from moderator_app.storage.files import FileError
from moderator_app.storage.records.importing import import_warning
from moderator_app.text import text
from moderator_app.tournament.event import Event
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.substitutes import with_substitutions

Outcome = Literal["new", "extended", "unchanged", "replaced", "voided", "aside", "diverges"]


class Merged(Struct):
    event_id: str
    # What happened, a sentence for each change. Empty if nothing changed.
    report: list[Msg] = []
    # Journals from the files that wait for the organiser's choice.
    conflicts: list[Game] = []
    # One for each result in the files that differs from its replay.
    warnings: list[Msg] = []


def merge(store: EventStore, parcels: Sequence[CheckedEventFile], event_id: str | None = None) -> Merged:
    """Merge files of one event: `event_id`, or else that of the first. All are merged, or none."""
    merged = Merged(event_id or parcels[0].event.id)
    for parcel in parcels:
        if parcel.event.id != merged.event_id:
            raise FileError(parcel.path, msg("merge.other_event", name=parcel.event.name))
    with store.database.transaction():
        _merge_event(store, [parcel.event for parcel in parcels], merged)
        ledger = store.ledger(merged.event_id)
        places = {ledger.event.game_id(fixture): place for place, fixture in enumerate(ledger.event.fixtures)}
        games = (game for parcel in parcels for game in parcel.games)
        # In the schedule's order, and of one game the longest first, so that an earlier file is simply behind.
        for game in sorted(games, key=lambda game: (places.get(game.id, len(places)), -len(game.entries))):
            _merge_game(store, ledger, game, merged)
        store.keep_in_step(merged.event_id)
    return merged


def _merge_event(store: EventStore, copies: list[Event], merged: Merged) -> None:
    """A table takes the latest revision. Every laptop takes the substitutions that were made at the tables."""
    latest, here = max(copies, key=lambda event: event.revision), store.find(merged.event_id)
    organiser, event = bool(here and here.organiser), here.event if here else latest
    if here is None or latest.revision > here.event.revision:
        key = "merge.event_ignored" if organiser else "merge.event_updated" if here else "merge.event_new"
        merged.report.append(msg(key, name=latest.name))
        event = event if organiser else latest
    whole = with_substitutions(event, [*copies, here.event] if here else copies)
    if here:
        known = [line.what for line in here.event.log]
        merged.report += [line.what for line in whole.log[len(event.log) :] if line.what not in known]
    if here is None or whole != here.event:
        store.put(replace(whole, revision=whole.revision + organiser), organiser)


def _merge_game(store: EventStore, ledger: Ledger, game: Game, merged: Merged) -> None:
    event = ledger.event
    fixture = event.fixture_of(game.id)
    title = event.title(fixture) if fixture else game.header.title
    outcome = _merge_journal(store, ledger, game)
    if outcome == "diverges" and ledger.organiser:
        if not any(_starts_with(journal_of(other), journal_of(game)) for other in merged.conflicts):
            merged.conflicts.append(game)
    elif outcome != "unchanged":
        merged.report.append(msg(f"merge.{outcome}", game=title, status=game.status))
    if found := import_warning(store.games, game, game.id):
        line = msg("differs.in_game", game=title, warning=found)
        if line not in merged.warnings:
            merged.warnings.append(line)


def _starts_with(long: GameJournal, short: GameJournal) -> bool:
    """Whether `long` is `short`, or a continuation of it."""
    ids, start = [entry.id for entry in long.play], [entry.id for entry in short.play]
    return long.header.id == short.header.id and same_terms(long.header, short.header) and ids[: len(start)] == start


def _merge_journal(store: EventStore, ledger: Ledger, game: Game) -> Outcome:
    event, games, theirs = ledger.event, store.games, journal_of(game)
    summary = games.summary(game.id)
    mine = stored_journal(store.database, game.id) if summary else None
    if (mine and _starts_with(mine, theirs)) or theirs.mark in event.passed_over:
        return "unchanged"
    fixture = event.fixture_of(game.id)
    counts = fixture and event.admits(fixture, game.header.player_ids)
    if not counts and (mine or not any(game.id == void.id for each in event.fixtures for void in each.voided)):
        return "aside" if keep_aside(games, theirs, text("merge.off_draw", store.lang)) else "unchanged"
    opened = ledger.games.get(game.id)
    if mine and opened and not opened.begun and mine.header == opened.header and _only_lateness(mine):
        discard(store.database, game.id)
        mine = None
    if mine is None:
        games.save(game)
        return "new" if counts else "voided"
    if _starts_with(theirs, mine):
        games.save(Game.load(mine.header, [*mine.entries, *theirs.play[len(mine.play) :]]))
        return "extended"
    if mine.mark in event.passed_over and not ledger.organiser:
        _replace_journal(store, mine, game)
        return "replaced"
    return "diverges"


def _only_lateness(journal: GameJournal) -> bool:
    return all(getattr(getattr(entry, "decision", None), "kind", "late") == "late" for entry in journal.play)


def _replace_journal(store: EventStore, mine: GameJournal, theirs: Game) -> None:
    keep_aside(store.games, mine, text("merge.passed_over", store.lang))
    discard(store.database, theirs.id)
    store.games.save(theirs)


def choose(store: EventStore, theirs: Game, take_theirs: bool) -> None:
    """Choose between two journals of one game. The one not chosen stays in the library as a void game."""

    def settle(ledger: Ledger) -> Event:
        event, mine, other = ledger.event, stored_journal(store.database, theirs.id), journal_of(theirs)
        if take_theirs:
            _replace_journal(store, mine, theirs)
        else:
            keep_aside(store.games, other, text("merge.passed_over", store.lang))
        fixture = event.fixture_of(theirs.id)
        event = replace(event, passed_over=(*event.passed_over, (mine if take_theirs else other).mark))
        title = event.title(fixture) if fixture else theirs.header.title
        return event.logged("took_theirs" if take_theirs else "kept_mine", game=title)

    store.change(theirs.header.event, settle)
