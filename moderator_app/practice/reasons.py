"""Why a step matters at the moment that it comes, as a guided game tells it."""

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.prompts import Prompt
from moderator_app.rules.model.state import State
from moderator_app.rules.model.step import Step
from moderator_app.rules.roles import STEPS
from moderator_app.text import has


def why_step(step: Step, state: State) -> Msg:
    """A role may give its step a reason, as `why_step.<id>`. Otherwise the reason follows from what the step does."""
    reasons = [msg("why_now.lap")] * bool(step.approach(state))
    if has(own := f"why_step.{step.id}"):
        reasons.append(msg(own))
    if reasons:
        return msg("why_now.all", reasons=tuple(reasons))
    if step.points(state):
        return msg("why_now.points")
    return msg("why_now.noted" if state.round == 1 else "why_now.signs")


def why_now(prompt: Prompt, state: State) -> Msg:
    asked = prompt.question
    if asked.kind == "wake":
        step = STEPS[asked.step]
        return msg("why_now.nobody_wakes") if step.role and not prompt.actors else why_step(step, state)
    if prompt.lap_first:
        return msg("why_now.all", reasons=(msg("why_now.lap"), msg(f"why_now.{asked.kind}")))
    if asked.kind == "dawn" and asked.round == 1 and state.rules.sheriff:
        return msg("why_now.first_dawn")
    if asked.kind == "dusk" and asked.round > 0 and state.decisions:
        return msg("why_now.later_dusk")
    return msg("why_now.pk" if asked.step == "pk" and prompt.voters else f"why_now.{asked.kind}")
