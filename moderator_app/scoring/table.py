"""A scoring table, as games, events and records store it. The shipped ones are in `resources/scoring/`."""

from msgspec import Struct

from moderator_app.rules.model.decisions import Points
from moderator_app.scoring.triggers import TRIGGERS


class TableLine(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Each time that the trigger `on` fires for a player and the filter lets it through, he gets `points`."""

    on: str
    # Roles and groups. `None` is anyone.
    who: tuple[str, ...] | None = None
    # Roles and groups that `who` leaves out.
    but: tuple[str, ...] = ()
    # Roles and groups that the target must be in. `None` is anyone.
    target: tuple[str, ...] | None = None
    # Causes of death or night actions, as the trigger has it. `None` is any.
    how: tuple[str, ...] | None = None
    # Conditions that must all hold, and those of which none may.
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    # Score only the nth time that it fits a player. 0 is every time.
    nth: int = 0
    # Where it fits, the other lines of its trigger do not count.
    instead: bool = False
    # The house rule `badge_and_push` can give it to every good player.
    widens: bool = False
    points: Points
    # The most that it gives a player in a game, or takes from him.
    cap: Points | None = None
    # Lines with the same pool have one cap, on their net gain.
    pool: str = ""
    # The organiser's own words for it.
    name: str = ""


class PointValues(Struct, frozen=True, forbid_unknown_fields=True):
    """The points of each of the tournament's lines, as version 1 stored them."""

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
    """The roles and causes that the tournament's lines apply to, as version 1 stored them."""

    seer: tuple[str, ...]
    king: tuple[str, ...]
    gargoyle: tuple[str, ...]
    claw_targets: tuple[str, ...]
    first_night_targets: tuple[str, ...]
    king_deaths: tuple[str, ...]


class ScoringTable(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A scoring table. Read one with `lines_of` and make one with `table_of`, so that equal tables compare equal.

    It holds either `lines`, or the `points` and `scored_as` of version 1, which fill in the tournament's lines.
    """

    points: PointValues | None = None
    scored_as: ScoredAs | None = None
    lines: tuple[TableLine, ...] | None = None

    def __post_init__(self) -> None:
        if not (self.points is None) == (self.scored_as is None) == (self.lines is not None):
            raise ValueError("a table has either `points` and `scored_as`, or `lines`")
        # Checked here, so that every table can be scored and described, whatever file it came from.
        for place, line in enumerate(self.lines or ()):
            if line.on not in TRIGGERS:
                raise ValueError(f"lines[{place}].on: there is no trigger `{line.on[:80]}`")
            for name in {*line.when, *line.unless} - {*TRIGGERS[line.on].conditions}:
                raise ValueError(f"lines[{place}]: `{line.on}` has no condition `{name[:80]}`")
