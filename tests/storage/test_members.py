"""Who becomes a member, and whom a player stays linked to."""

from contextlib import closing

import pytest

from moderator_app.journal.entries import Renamed
from moderator_app.rules.message import Refusal
from moderator_app.storage.club.members import MemberStore
from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.games import GameStore
from moderator_app.storage.events import rows
from moderator_app.storage.recovery import rescue, restoring
from moderator_app.storage.recovery.backups import back_up
from moderator_app.tournament import membership
from moderator_app.tournament.members import Roll
from moderator_app.tournament.roster import rename
from moderator_app.tournament.substitutes import substitute
from tests.support import known_game as known
from tests.support.events import Laptop, drawn, id_of


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "data")) as database:
        yield database


@pytest.fixture
def store(database):
    return MemberStore(database)


@pytest.fixture
def laptop(database):
    return Laptop(database.folder, drawn().event, database)


def quick(database, *names, **header):
    game = known.known_game(known.CONCEDED, names=(*names, *[""] * (12 - len(names))), **header)
    GameStore(database).save(game)
    return game


def names(store):
    roll = store.roll()
    former = roll.former_names()
    return {member.name: former[member.id] for member in roll.members()}


def who(store, source, name):
    roll = store.roll()
    return next(roll.member(link.member) for link in roll.links[source].values() if link.name == name)


def test_one_name_is_one_member_however_it_is_spelt(store, database, laptop):
    game = quick(database, " ａ１", "Bo")
    assert len(names(store)) == 25
    assert who(store, game.id, " ａ１") == who(store, laptop.id, "A1")


def test_practice_and_void_games_make_no_members(store, database):
    quick(database, "Drill", practice=True)
    game = quick(database, "Ann")
    assert names(store) == {"Ann": ()}
    GameStore(database).save(game.void("seen"))
    assert names(store) == {}


def test_a_typo_mended_before_play_leaves_nothing_behind(store, laptop):
    laptop.change(rename, id_of(laptop.ledger, "A1"), "Ann")
    assert (len(names(store)), names(store)["Ann"], "A1" in names(store)) == (24, (), False)


def test_a_place_given_to_another_before_play_leaves_the_member_alone(store, database, laptop):
    game = quick(database, "A1")
    laptop.change(rename, id_of(laptop.ledger, "A1"), "Ann")
    assert who(store, game.id, "A1").name == "A1"
    assert who(store, laptop.id, "Ann").name == "Ann"


def test_a_player_renamed_after_play_keeps_his_id_and_his_old_name(store, database, laptop):
    before = who(store, laptop.id, "A1")
    laptop.play(0, 1)
    laptop.change(rename, id_of(laptop.ledger, "A1"), "Ann")
    game = quick(database, "A1")
    assert who(store, laptop.id, "Ann").id == who(store, game.id, "A1").id == before.id
    assert names(store)["Ann"] == ("A1",)


def test_a_typo_mended_after_play_joins_the_member_who_was_meant(store, database, laptop):
    game = quick(database, "Ann")
    laptop.play(0, 1)
    laptop.change(rename, id_of(laptop.ledger, "A1"), "Ann")
    assert who(store, laptop.id, "Ann") == who(store, game.id, "Ann")
    assert "A1" not in names(store)


def test_the_links_of_a_quick_game_follow_its_names(store, database):
    game = quick(database, "Ann", "Bo", "Cyy")
    ann = who(store, game.id, "Ann")
    GameStore(database).save(game.append(Renamed(names=("Bo", "Ann", "Cy", *[""] * 9))))
    assert list(names(store)) == ["Ann", "Bo", "Cy"]
    assert who(store, game.id, "Ann") == ann


def test_two_at_one_table_are_never_one_member(store, database):
    for _ in range(2):
        quick(database, "小明", "小明")
    assert names(store) == {"小明": (), "小明 (2)": ("小明",)}


def test_a_name_that_passes_to_another_takes_no_old_games_along(store, database):
    old = quick(database, "Ann")
    first = who(store, old.id, "Ann")
    store.change(lambda roll: membership.edit(roll, first.id, "Annie", "", ()))
    second = store.change(lambda roll: membership.add(roll, "Ann"))
    new = quick(database, "Ann", "Annie")
    assert [who(store, old.id, "Ann").id, who(store, new.id, "Ann").id] == [first.id, second.id]


@pytest.mark.parametrize(
    ("name", "key"),
    [(" ", "no_name"), ("x" * 101, "no_name"), ("ＡＮＮ", "name_taken"), ("Bo 13812345678", "phone_in_name")],
)
def test_a_name_that_cannot_be_a_members(store, database, name, key):
    quick(database, "Ann")
    with pytest.raises(Refusal) as refused:
        store.change(lambda roll: membership.add(roll, name))
    assert (refused.value.reason.key, list(names(store))) == (f"members.{key}", ["Ann"])


def test_games_of_a_namesake_are_handed_over_for_good(store, database, laptop):
    game, member = quick(database, "A1"), who(store, laptop.id, "A1")
    store.change(lambda roll: membership.hand_over(roll, member.id, [laptop.id], "A1 (tall)"))
    laptop.change(rename, id_of(laptop.ledger, "A2"), "Bo")
    assert [who(store, source, "A1").name for source in (game.id, laptop.id)] == ["A1", "A1 (tall)"]
    with pytest.raises(Refusal, match="there_too"):
        store.change(lambda roll: membership.hand_over(roll, roll.named("Bo").id, [laptop.id], "A3"))


def test_members_show_when_nothing_can_be_written(store, database):
    quick(database, "Ann")
    database.rows("PRAGMA query_only = ON")
    assert names(store) == {"Ann": ()}


def test_a_link_to_a_lost_member_is_made_again(store, database, laptop):
    quick(database, "Ann")
    before = names(store)
    database.rows("DELETE FROM members")
    assert names(store) == before


def test_an_events_rows_carry_the_members(store, database, laptop, tmp_path):
    store.change(lambda roll: membership.edit(roll, roll.named("A1").id, "Ann", "Owls", ()))
    with closing(Database(tmp_path / "new")) as new:
        rows.put_back(new, rows.take(database, laptop.id))
        assert who(MemberStore(new), laptop.id, "A1") == who(store, laptop.id, "A1")


def test_backups_and_repairs_carry_the_members(store, database, laptop):
    backup = back_up(database, "game")
    store.change(lambda roll: membership.edit(roll, roll.named("A1").id, "Ann", "", ()))
    renamed = who(store, laptop.id, "A1")
    rescue.prepare_repair(database.folder)
    restoring.go_back_to(backup, database)
    assert (who(store, laptop.id, "A1").id, who(store, laptop.id, "A1").name) == (renamed.id, "A1")
    database.close()
    rescue.finish_repair(database.folder)
    with closing(Database(database.folder)) as repaired:
        assert who(MemberStore(repaired), laptop.id, "A1") == renamed


def test_a_repair_that_loses_the_newest_links_makes_them_again(database, laptop):
    back_up(database, "game")
    laptop.change(substitute, id_of(laptop.ledger, "A1"), "Sub", "went home")
    database.rows("UPDATE member_links SET body = '{'")
    database.close()
    rescue.prepare_repair(database.folder)
    rescue.finish_repair(database.folder)
    with closing(Database(database.folder)) as repaired:
        assert who(MemberStore(repaired), laptop.id, "Sub").name == "Sub"
        assert len(names(MemberStore(repaired))) == 25


def test_undoing_a_merge_gives_back_a_name_that_was_taken_since():
    roll = Roll()
    wrong, right = membership.add(roll, "张叁"), membership.add(roll, "张三")
    membership.merge(roll, wrong.id, right.id)
    membership.edit(roll, wrong.id, "张三", "", ["张叁"])
    membership.unmerge(roll, right.id)
    assert (roll.member(wrong.id).name, roll.member(right.id).name) == ("张叁", "张三")
