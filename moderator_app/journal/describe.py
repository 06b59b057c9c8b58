"""A decision and a question in words."""

from collections.abc import Iterable

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.prompts import Question
from moderator_app.rules.model.state import State


def phase(round: int, night: bool) -> Msg:
    return msg("word.night" if night else "word.day", round=round) if round else msg("word.before_play")


def fate(state: State, seat: int) -> Msg:
    death = state.player(seat).death
    return (
        msg("change.died", phase=phase(death.round, death.night), cause=death.cause) if death else msg("change.alive")
    )


def describe_question(question: Question) -> Msg:
    subject = msg(f"question.{question.kind}", step=question.step, seat=question.seat)
    if question.step == "pk" or (question.step == "again" and question.kind != "skill"):
        subject = msg("question.pk" if question.step == "pk" else "question.again", subject=subject)
    return msg("question.when", phase=phase(question.round, question.night), subject=subject)


def describe(decision: d.Decision | None) -> Msg:
    match decision:
        case None:
            return msg("decision.struck")
        case d.Act(moves=moves):
            made = tuple(msg("decision.move", action=move.action, seats=move.targets) for move in moves)
            return msg("decision.list", parts=made) if made else msg("decision.pass")
        case d.Deal(roles=roles):
            return _cards(decision, range(1, len(roles) + 1))
        case d.Vote(votes=votes, stands=stands):
            groups = {target: tuple(v for v in sorted(votes) if votes[v] == target) for target in votes.values()}
            cast = tuple(
                msg("decision.votes" if target else "decision.abstain", voters=voters, target=target)
                for target, voters in groups.items()
            )
            stood = () if stands is None else (msg("decision.stands", seats=stands),)
            return msg("decision.clauses", parts=cast + stood)
        case d.Order(first=first, rising=rising, sheriff=turn):
            way = msg("word.rising" if rising else "word.falling")
            if turn == "turn":
                return msg("decision.plain_order", seat=first, way=way)
            return msg("decision.order", seat=first, way=way, turn=turn)
        case d.Interject(action=action, seat=seat, target=target):
            key = "decision.interject" if target else "decision.interject_alone"
            return msg(key, seat=seat, action=action, target=target)
        case d.FakeClaim(marked=marked):
            return msg("decision.fake_claim" if marked else "decision.no_fake_claim")
    fields = {name: getattr(decision, name) for name in decision.__struct_fields__}
    tag = str(decision.__struct_config__.tag)
    return Msg(f"decision.{tag}", fields)


def describe_change(old: d.Decision, new: d.Decision | None) -> tuple[Msg, Msg]:
    """Both in words. Of two deals, only the seats that differ."""
    if isinstance(old, d.Deal) and isinstance(new, d.Deal):
        seats = [seat for seat, (was, now) in enumerate(zip(old.roles, new.roles, strict=True), 1) if was != now]
        return _cards(old, seats), _cards(new, seats)
    return describe(old), describe(new)


def _cards(deal: d.Deal, seats: Iterable[int]) -> Msg:
    return msg(
        "decision.list", parts=tuple(msg("decision.dealt", number=seat, role=deal.roles[seat - 1]) for seat in seats)
    )
