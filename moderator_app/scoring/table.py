"""The point values, and which roles each block of them is for. Their defaults are in `resources/scoring.toml`."""

from msgspec import Struct

from moderator_app.rules.model.decisions import Points


class PointValues(Struct, frozen=True, forbid_unknown_fields=True):
    win: Points
    loss: Points
    exiled: Points
    badge: Points
    push_wolf: Points
    push_good: Points
    poison_wolf: Points
    poison_saved_wolf: Points
    poison_good: Points
    poison_good_first_night: Points
    shot_wolf: Points
    shot_good: Points
    protect: Points
    protect_first_night: Points
    gift_good: Points
    gift_wolf: Points
    lucky_poison_wolf: Points
    lucky_poison_good: Points
    lucky_protect: Points
    sheriff_vote_seer: Points
    sheriff_vote_wolf: Points
    exile_vote_wolf: Points
    exile_vote_good: Points
    exile_vote_cap: Points
    abstain: Points
    claw: Points
    king_poisoned: Points
    gargoyle: Points
    learned_kill_villager: Points
    learned_kill_god: Points
    learned_shield_knife: Points
    learned_shield_poison: Points
    fake_claim: Points
    good_exiled_alive: Points
    good_exiled_out: Points
    good_exiled_cap: Points
    clean_knives: Points
    mvp: Points
    svp: Points


class ScoredAs(Struct, frozen=True, forbid_unknown_fields=True):
    seer: tuple[str, ...]
    king: tuple[str, ...]
    gargoyle: tuple[str, ...]
    claw_targets: tuple[str, ...]
    first_night_targets: tuple[str, ...]
    king_deaths: tuple[str, ...]


class ScoringTable(Struct, frozen=True, forbid_unknown_fields=True):
    points: PointValues
    scored_as: ScoredAs
