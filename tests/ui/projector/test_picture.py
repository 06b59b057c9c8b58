import random

import pytest

from moderator_app.judging.session import Session
from moderator_app.rules import engine
from moderator_app.rules.message import Refusal
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.day_events import Announced, Ballot
from moderator_app.rules.model.views import public_facts
from moderator_app.storage.boards import shipped_boards
from tests.support.random_play import new_game, random_answer, random_game, shuffled_cards


def show(desk, game):
    session = Session(game)
    desk.at_table.set_session(session)
    desk.projector.window.follow()
    return session


def picture(desk, game):
    show(desk, game)
    return desk.projector.window.grab().toImage()


def public(game):
    return [(fact.event, fact.round) for fact in public_facts(game.state)]


def twins(board, seed):
    """Two games with other deals and nights but the same days, for as long as the table cannot tell them apart."""
    rngs = [random.Random(f"{seed} {twin}") for twin in "ab"]
    games = [new_game(board), new_game(board)]
    deals = [shuffled_cards(games[0].state, rng) for rng in rngs]
    while not any(game.state.outcome for game in games) and public(games[0]) == public(games[1]):
        yield games
        first, second = games
        if first.state.night or not first.state.round:
            games = [g.decide(random_answer(g.state, r, c)) for g, r, c in zip(games, rngs, deals, strict=True)]
            continue
        decision = random_answer(first.state, rngs[0], deals[0])
        try:
            games = [first.decide(decision), second.decide(decision)]
        except Refusal:
            return


def until(seed, reached, **header):
    """The first moment that is wanted, in this seed's game or a later one's."""
    for each in range(seed, seed + 50):
        rng, game = random.Random(each), new_game(**header)
        cards = shuffled_cards(game.state, rng)
        while not reached(game) and not game.state.outcome:
            game = game.decide(random_answer(game.state, rng, cards))
        if reached(game):
            return game
    raise AssertionError("no game came to that")


@pytest.mark.parametrize("seeds", [1, pytest.param(25, marks=pytest.mark.slow)])
def test_two_games_with_the_same_public_facts_give_the_same_image(desk, room, beamer, seeds):
    room.plug(place=(1600, 0, 480, 270))
    hidden_deaths, images = 0, set()
    for board in shipped_boards():
        for seed in range(seeds):
            for first, second in twins(board, seed):
                image = picture(desk, first)
                assert image == picture(desk, second), (board, seed, len(first.entries))
                hidden_deaths += not first.state.night and first.state.living() != second.state.living()
                images.add(hash(bytes(image.constBits())))
    # The twins really differed in secret, and the picture really moved.
    assert hidden_deaths >= 10 and len(images) >= 10


def test_every_moment_of_every_night_is_one_picture(desk, beamer):
    games = [
        random_game(seed, board, stop_after=count)
        for seed, board in enumerate(("mist_armor", "classic_9"))
        for count in (2, 4)
    ]
    games.append(until(2, lambda game: game.state.round == 2, names=tuple("甲乙丙丁戊己庚辛壬癸子丑")))
    assert all(game.state.night for game in games)
    first, *others = (picture(desk, game) for game in games)
    assert all(other == first for other in others)
    assert beamer.scene.night and not beamer.scene.places and beamer.floor is None


def test_a_death_shows_only_once_it_is_announced(desk, beamer, qtbot):
    def dead_unannounced(game):
        return engine.prompt(game.state).title.key == "title.announce" and game.state.living() != game.state.at_table()

    game = until(0, dead_unannounced)
    session = show(desk, game)
    before = {place.seat for place in beamer.scene.places if place.out}
    assert before == set(game.state.seats) - set(game.state.at_table())
    session.decide(d.Proceed())
    *_, dead = (event.seats for _, event in session.game.state.events(Announced))
    qtbot.waitUntil(lambda: {place.seat for place in beamer.scene.places if place.out} == before | set(dead) != before)


def test_the_speaker_and_the_timer_follow_the_judges_clock(desk, beamer):
    session = show(desk, until(1, lambda game: len(engine.prompt(game.state).speakers) > 2))
    first, second, third, *_ = session.prompt.speakers
    assert (beamer.floor.seat, beamer.floor.time, beamer.floor.running) == (first, "2:00", False)
    session.clock.toggle()
    session.clock.give_floor(second)
    beamer.follow()
    assert (beamer.floor.seat, beamer.floor.running, beamer.floor.note) == (second, True, f"下一位：{third} 号")
    session.clock.toggle()
    beamer.follow()
    assert beamer.floor.note == "计时暂停"


def test_a_ballot_lists_every_voter_once_in_the_spoken_language(desk, beamer):
    desk.change_settings(spoken_language="en")
    game = until(1, lambda game: any(True for _ in game.state.events(Ballot)))
    show(desk, game)
    ((_, ballot),) = game.state.events(Ballot)
    (listing,) = beamer.scene.listings
    shown = {
        int(v): int(line.lead) if line.figure else None for line in listing.lines for v in line.text.strip("←").split()
    }
    assert shown == ballot.votes and listing.title in ("Sheriff ballot", "Exile ballot")
