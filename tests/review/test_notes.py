import pytest

from moderator_app.review.notes import placed_notes, withdraw_note, write_note
from moderator_app.review.scene import scene
from moderator_app.review.story import story
from moderator_app.rules.message import Refusal, msg
from moderator_app.storage.records.reader import read_record
from moderator_app.storage.records.writer import write_record
from tests.support import known_game as known


def test_notes_on_a_confirmed_game_are_placed_changed_withdrawn_and_travel_with_the_record(tmp_path):
    game = known.known_game(known.CONCEDED).confirm("法官")
    game = write_note(write_note(game, 18, "second", None), 16, "frist", 2, "psychic")
    game = write_note(game, 0, "first", 2, "psychic", old=game.notes[-1])
    game = write_note(game, 3, "gone", None)
    game = withdraw_note(game, game.notes[-1])
    write_record(game, tmp_path / "game.json")
    read = read_record(tmp_path / "game.json").game()

    assert [(line.at, line.note.text) for line in story(read) if line.note] == [(16, "first"), (18, "second")]
    assert read.result() == known.known_game(known.CONCEDED).result()
    claim = msg("review.claimed", role="psychic")
    assert [claim in [chip.text for chip in scene(read, at).seats[2].chips] for at in (15, 16)] == [False, True]
    assert not any(line.note for viewer in ("table", 2) for line in story(read, viewer))


def test_a_note_outlives_the_decision_that_it_was_made_on():
    game = write_note(known.known_game(known.TO_WITCH), len(known.TO_WITCH), "slow", None).undo()
    assert [at for at, _ in placed_notes(game)] == [len(known.TO_WOLVES)]


@pytest.mark.parametrize(("text", "seat", "claim"), [(" ", 1, ""), ("", None, "witch"), ("x", 13, "")])
def test_a_note_needs_words_or_a_claim_by_a_real_seat(text, seat, claim):
    with pytest.raises(Refusal):
        write_note(known.known_game(known.DEALT), 1, text, seat, claim)
