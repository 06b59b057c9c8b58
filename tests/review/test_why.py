import pytest
from msgspec.structs import replace

from moderator_app.review.story import story
from moderator_app.review.why import explain_fact, explain_point, explainable
from moderator_app.rules.message import msg
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.facts import Answer
from moderator_app.rules.model.night_events import Checked, Died, Diverted, Used
from moderator_app.text import LANGUAGES, render
from tests.support import known_game as known
from tests.support.review_games import TABLES, sample, troubled


def causes(why):
    return [render(cause.text, "zh") for cause in why.causes]


def death(game, seat):
    return explain_fact(game, [fact for fact, died in game.state.events(Died) if died.seat == seat][-1])


def point(game, seat, rule):
    return explain_point(game, seat, next(line for line in game.result().seats[seat - 1].lines if line.rule == rule))


def house_rules(why):
    return [rule.args["value"].key for rule in why.rules if rule.key == "explain.house"]


def test_guarded_and_saved():
    night = (*known.TO_WOLVES[:-1], d.act("protect", 9), *known.to_morning()[len(known.TO_WOLVES) :])
    why = death(known.known_game(night), 9)
    assert causes(why) == [
        "守卫：守护 9 号。",
        "狼人：刀 9 号。",
        "女巫：救 9 号。",
        "9 号被刀，被守又被救：奶穿出局。",
    ]
    assert why.rules[0] == msg("rule.S1")
    assert house_rules(why) == ["house.guard_and_antidote_dies"]


def test_a_shot_goes_back_through_the_shooters_own_death():
    why = death(known.known_game((*known.TO_DAY_2, d.act("shoot", 3))), 3)
    assert causes(why) == ["7 号是猎人。", "狼人：刀 7 号。", "7 号被刀，出局。", "3 号被 7 号开枪带走。"]


def test_a_false_answer_names_the_disguise_and_a_corrected_one_what_was_signed():
    game = known.known_game(known.to_morning())
    told = causes(explain_fact(game, next(game.state.events(Checked))[0]))
    assert told[0] == "3 号是机械狼。"
    assert "学到守卫" in told[1]
    assert told[-1].endswith("3 号是守卫")

    game = game.correct(known.entry_of(game, d.act("learn", 8)), d.act("learn", 7), "slip")
    told = causes(explain_fact(game, next(game.state.events(Checked))[0]))
    assert told[-2].endswith("3 号是猎人")
    assert told[-1].endswith("3 号是守卫")


def test_a_point_names_both_cards_the_deed_and_the_value_in_force():
    game = known.known_game(known.CONCEDED)
    dearer = replace(game.scoring, points=replace(game.scoring.points, poison_wolf=2.5))
    why = point(game.rescore(dearer, False, "agreed"), 6, "poison")
    assert causes(why) == ["6 号是女巫。", "11 号是狼人。", "女巫：毒 11 号。", "11 号被 6 号毒杀。"]
    assert why.rules[0] == msg("rule.poison")
    assert why.rules[-1].args["points"] == 2.5
    assert not game.timeline.state_at(why.at).alive(11)
    assert game.timeline.state_at(why.at - 1).alive(11)


def test_a_cap_lists_the_lines_that_it_trims():
    game = known.known_game(known.CONCEDED)
    game = game.rescore(replace(game.scoring, points=replace(game.scoring.points, exile_vote_cap=0.5)), False, "agreed")
    cap = next(line for line in game.result().seats[0].lines if line.points == -0.5)
    assert causes(explain_point(game, 1, cap)) == ["第 1 天投狼人 2 号 +1"]


def test_a_declared_ending_cites_the_rule_for_declaring():
    assert msg("rule.V3") in point(known.known_game(known.CONCEDED), 1, "result").rules


def test_a_diverted_blow_names_the_swap_and_not_the_seat_that_was_spared():
    found = 0
    for game in (sample("wolf_king_magician", seed) for seed in range(12)):
        for turned, diverted in game.state.events(Diverted):
            for fact, died in game.state.events(Died):
                if (fact.round, died.seat, died.cause) == (turned.round, diverted.reached, diverted.action):
                    chain = [cause.text for cause in explain_fact(game, fact).causes]
                    swap = next(e for f, e in game.state.events(Used) if f.round == fact.round and e.action == "swap")
                    assert chain[0] == swap.text()
                    assert diverted.text() in chain
                    found += 1
    assert found


def test_a_player_taken_along_by_night_comes_after_the_death_that_took_him():
    found = 0
    for game in (
        sample(board, seed) for board in ("wolf_beauty_knight", "wolf_king_dreamweaver") for seed in range(12)
    ):
        deaths = {died.seat: (fact, died) for fact, died in game.state.events(Died)}
        for fact, died in deaths.values():
            if died.why.key in ("why.charm", "why.dream_broken"):
                chain = [cause.text for cause in explain_fact(game, fact).causes]
                assert chain[-1] == died.why
                assert deaths[died.by][1].why in chain
                assert any(text.args.get("action") in ("charm", "dream") for text in chain)
                found += 1
    assert found


@pytest.mark.parametrize("table", [*TABLES, "troubled"])
def test_every_death_answer_and_point_opens_in_both_languages(table):
    for game in [troubled()] if table == "troubled" else [sample(table, seed) for seed in (0, 1, 2)]:
        facts = [line.fact for line in story(game) if explainable(line.fact)]
        assert all(fact in facts for fact in game.state.facts if isinstance(fact.event, Died | Answer))
        whys = [explain_fact(game, fact) for fact in facts]
        assert all(why.title in [cause.text for cause in why.causes] for why in whys)
        whys += [explain_point(game, seat.seat, line) for seat in game.result().seats for line in seat.lines]
        for why in whys:
            assert why.causes
            assert why.rules
            assert [cause.at for cause in why.causes] == sorted(cause.at for cause in why.causes)
            for lang in LANGUAGES:
                assert all(render(each, lang) for each in (why.title, *why.rules, *(c.text for c in why.causes)))
