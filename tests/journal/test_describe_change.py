from moderator_app.journal.describe import describe_change
from moderator_app.rules.model.decisions import Deal
from moderator_app.text import render


def test_a_corrected_deal_names_only_the_seats_that_changed():
    old, new = Deal(("seer", "villager", "werewolf")), Deal(("villager", "seer", "werewolf"))
    assert [render(each, "zh") for each in describe_change(old, new)] == ["1 预言家、2 平民", "1 平民、2 预言家"]
