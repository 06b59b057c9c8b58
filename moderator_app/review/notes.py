"""The judge's notes: where each stands in the game, and adding, changing and withdrawing one."""

from moderator_app.journal.entries import Decided, Noted
from moderator_app.journal.game import Game
from moderator_app.rules.message import refuse


def placed_notes(game: Game) -> list[tuple[int, Noted]]:
    """Each note with its step. One made on a decision that no longer stands moves to the last before it that does."""
    if not game.notes:
        return []
    standing = {moment.entry.id: at for at, moment in enumerate(game.timeline.moments, 1)}
    steps: dict[str | None, int] = {}
    at = 0
    for entry in game.entries:
        if isinstance(entry, Decided):
            at = steps[entry.id] = standing.get(entry.id, at)
    return sorted(((steps.get(note.after, 0), note) for note in game.notes), key=lambda placed: placed[0])


def write_note(game: Game, at: int, text: str, seat: int | None, claim: str = "", old: Noted | None = None) -> Game:
    """Note the moment after `at` decisions, or change the note `old`, which stays where it is."""
    if not text.strip() and not claim:
        raise refuse("play.empty_note")
    if claim and seat is None:
        raise refuse("refuse.pick_seat")
    after = old.after if old else game.timeline.moments[at - 1].entry.id if at else None
    return game.append(Noted(after=after, text=text.strip(), seat=seat, claim=claim, replaces=old.id if old else None))


def withdraw_note(game: Game, note: Noted) -> Game:
    return game.append(Noted(after=note.after, replaces=note.id))
