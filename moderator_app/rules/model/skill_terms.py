"""The terms in which a skill is described: where it came from, when it breaks in, and what a use means."""

from typing import Literal

from moderator_app.rules.model.chip import Tone

Source = Literal["own", "learned", "gift", "passed"]
# When a player may break into the day: in one of three kinds of speeches, or in the pause after the first exile ballot.
DayMoment = Literal["election", "exile", "exile_pk", "pause"]
# What a use means in review. A `blow` or `help` bears on any death of its target that night, and `harm` only on a
# death that it brings itself. A `look` is told with its answer, and a `gift` is how its target came by a skill.
Intent = Literal["blow", "help", "harm", "look", "gift", "other"]
INTENT_TONES: dict[str, Tone] = {"blow": "harm", "harm": "harm", "help": "help"}
