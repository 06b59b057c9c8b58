"""Tags are stored in users' files, so none may change with a class's name."""

from moderator_app.rules import engine  # noqa: F401 - it loads every kind of event
from moderator_app.rules.model.facts import GameEvent

STORED = """
Adjusted Announced Attempted Awarded BadgeMoved Ballot BroughtBack Called Cautioned Checked CheckedRole DayBroke Dealt
Declined Died Diverted Elected ElectionBroken Ended Exiled FakeClaimed Fouled Grave GunStatus Interjected KnifeStatus
Knifed LastWordsGiven Learned MetPack NightFell NoGrave NoSheriff NobodyExiled Out Overruled Passed Poisoned Protected
Ran Redealt ResultStood Resumed Revealed Saved SawVictim ShieldSpent Shot ShownPack ShownRole SignUpMended SkillStatus
Speaking Tied Traded Used VoteLocked Warned Withdrew
"""


def kinds(parent):
    for kind in parent.__subclasses__():
        yield kind
        yield from kinds(kind)


def test_every_stored_tag_still_names_one_kind_of_event():
    tags = [kind.__struct_config__.tag for kind in kinds(GameEvent)]
    assert [tag for tag in STORED.split() if tags.count(tag) != 1] == []
