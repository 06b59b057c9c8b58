"""The role kit: all that a role may import. It is part of the declared API, which docs/api.md describes."""

from moderator_app.rules.day.deaths import Chain, move_badge, proclaim, put_out, show_card
from moderator_app.rules.day.exile import vote_again
from moderator_app.rules.day.interjections import Naming
from moderator_app.rules.harm import immunity
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model import hand_signs
from moderator_app.rules.model.chip import Chip
from moderator_app.rules.model.day_events import (
    Ballot,
    BallotVoided,
    Ended,
    Exiled,
    Interjected,
    NobodyExiled,
    Proclaimed,
    Revealed,
    Warned,
)
from moderator_app.rules.model.decisions import Camp
from moderator_app.rules.model.drill import Case, Drill, Quiz, Wish
from moderator_app.rules.model.facts import NIGHT_2, TABLE, Answer, GameEvent
from moderator_app.rules.model.mind import Dice, Mind, Offer
from moderator_app.rules.model.night_events import (
    CanAct,
    Checked,
    Died,
    Diverted,
    Resisted,
    Saved,
    SkillStatus,
    Traded,
    Used,
    YesOrNo,
)
from moderator_app.rules.model.power import Power
from moderator_app.rules.model.role import VILLAGER, Role
from moderator_app.rules.model.script import Enter, Script, Sign
from moderator_app.rules.model.skill import Aim, Doom, Held, Skill, spend
from moderator_app.rules.model.state import Death, Outcome, State
from moderator_app.rules.model.status import Blocked, Immune, Lingering, Linked, Silenced, Status
from moderator_app.rules.model.step import SeatNoted, Step
from moderator_app.rules.model.task import Task
from moderator_app.rules.night.dawn import end_day
from moderator_app.rules.night.deal import possible_cards
from moderator_app.rules.night.resolver import KNIFE_RANK, POISON_RANK, death_by
from moderator_app.rules.night.waking import blocked
from moderator_app.rules.powers.check import ANSWER_IF_CHECK, CAMP_CHECK, Check, Checking
from moderator_app.rules.powers.gun import ARMED_DEATHS, GUN, GunSign
from moderator_app.rules.powers.immunity import POISON_PROOF
from moderator_app.rules.powers.knife import (
    KNIFE,
    KNIFE_HOLDER,
    KNIFE_STATUS,
    PACK_OUT,
    WOLVES,
    Heir,
    knife_holders,
    pack,
    pack_roles,
    the_pack,
)
from moderator_app.rules.powers.learning import learner
from moderator_app.rules.powers.poison import POISON
from moderator_app.rules.powers.protect import PROTECT, SHIELD
from moderator_app.rules.powers.self_destruct import SELF_DESTRUCT, SelfDestruct
from moderator_app.rules.powers.swap import SeatSwap
from moderator_app.rules.victory import still_in, victory_by_sides
from moderator_app.rules.wishes import (
    anyone,
    armed,
    dealt,
    effects_on,
    either,
    holding,
    looked_at,
    marked,
    nobody,
    on,
    playing,
    struck_under,
)

__all__ = [
    "ANSWER_IF_CHECK",
    "ARMED_DEATHS",
    "CAMP_CHECK",
    "GUN",
    "KNIFE",
    "KNIFE_HOLDER",
    "KNIFE_RANK",
    "KNIFE_STATUS",
    "NIGHT_2",
    "PACK_OUT",
    "POISON",
    "POISON_PROOF",
    "POISON_RANK",
    "PROTECT",
    "SELF_DESTRUCT",
    "SHIELD",
    "TABLE",
    "VILLAGER",
    "WOLVES",
    "Aim",
    "Answer",
    "Ballot",
    "BallotVoided",
    "Blocked",
    "Camp",
    "CanAct",
    "Case",
    "Chain",
    "Check",
    "Checked",
    "Checking",
    "Chip",
    "Death",
    "Dice",
    "Died",
    "Diverted",
    "Doom",
    "Drill",
    "Ended",
    "Enter",
    "Exiled",
    "GameEvent",
    "GunSign",
    "Heir",
    "Held",
    "Immune",
    "Interjected",
    "Lingering",
    "Linked",
    "Mind",
    "Msg",
    "Naming",
    "NobodyExiled",
    "Offer",
    "Outcome",
    "Power",
    "Proclaimed",
    "Quiz",
    "Resisted",
    "Revealed",
    "Role",
    "Saved",
    "Script",
    "SeatNoted",
    "SeatSwap",
    "SelfDestruct",
    "Sign",
    "Silenced",
    "Skill",
    "SkillStatus",
    "State",
    "Status",
    "Step",
    "Task",
    "Traded",
    "Used",
    "Warned",
    "Wish",
    "YesOrNo",
    "anyone",
    "armed",
    "blocked",
    "dealt",
    "death_by",
    "effects_on",
    "either",
    "end_day",
    "hand_signs",
    "holding",
    "immunity",
    "knife_holders",
    "learner",
    "looked_at",
    "marked",
    "move_badge",
    "msg",
    "nobody",
    "on",
    "pack",
    "pack_roles",
    "playing",
    "possible_cards",
    "proclaim",
    "put_out",
    "show_card",
    "spend",
    "still_in",
    "struck_under",
    "the_pack",
    "victory_by_sides",
    "vote_again",
]
