"""Speeches, one speaker at a time, and the call for withdrawals after the last."""

from moderator_app.judging.clock import WARNING_SECONDS, Clock
from moderator_app.judging.forms.ballot import voter_chips
from moderator_app.judging.forms.base import Form, SideForm, Slot
from moderator_app.judging.forms.seats import SeatsForm, WithdrawForm, sign_up_side
from moderator_app.rules.day.election import SheriffPoll
from moderator_app.rules.message import Msg, msg, refuse, require
from moderator_app.rules.model.chip import Chip
from moderator_app.rules.model.decisions import Decision, Proceed, Withdraw
from moderator_app.rules.model.prompts import Prompt
from moderator_app.rules.model.script import Enter, Script
from moderator_app.rules.model.state import State


def _election_voters(state: State) -> dict[int, Chip]:
    """Candidates have a chip of their own, so only those with a vote are marked."""
    voters = tuple(SheriffPoll().voters(state)) if state.election else ()
    return {seat: chip for seat, chip in voter_chips(state, voters).items() if seat in voters}


class SpeakerForm(Form):
    """The main button gives the floor to the next speaker, and ends the speeches only after the last."""

    def __init__(self, state: State, prompt: Prompt, clock: Clock, news: tuple[Msg, ...]) -> None:
        """`news` has not been said since the floor last moved."""
        super().__init__(state, prompt)
        self.clock, self.news = clock, news
        self.chosen: int | None = None

    def contents(self) -> object:
        return self.chosen

    def press(self, seat: int, variant: int = 0) -> None:
        if seat not in self.prompt.speakers:
            require(self.state.absent(seat) if self.prompt.question.kind != "last_words" else None)
            raise refuse("form.not_running" if "W" in self.sides() else "form.not_speaking", seat=seat)
        self.chosen = None if seat == self.chosen else seat

    def _held(self) -> bool:
        return bool(self.clock.reading and self.clock.reading.held) and not self.chosen

    def _next(self) -> int | None:
        return self.chosen or next(iter(self.clock.waiting()), None)

    def confirm(self) -> tuple[Decision, ...]:
        if self._held():
            self.clock.toggle()
        elif seat := self._next():
            self.clock.give_floor(seat)
        elif self.prompt.choices:
            self.clock.close()
        else:
            return (Proceed(),)
        return ()

    def sides(self) -> dict[str, SideForm]:
        state, prompt, left = self.state, self.prompt, self.clock.waiting()
        sides = {"Q": SideForm(msg("action.withdraw"), lambda: WithdrawForm(state, prompt, self.chosen))}
        sides = sides | sign_up_side(state, prompt) if prompt.choices else {}
        if left and prompt.question.kind != "last_words":
            sides["E"] = SideForm(
                msg("form.end_early", count=len(left)), lambda: EndEarlyForm(state, prompt, self.clock)
            )
        return sides | self.breaking_in

    def script(self) -> Script:
        reading, left = self.clock.reading, self.clock.remaining()
        own = self.prompt.say[len(self.state.news) :]
        if reading is None or reading.speaker is None or reading.held:
            return self.news
        if not reading.begun:
            return (*self.news, *(() if reading.turns else own))
        if left <= 0:
            return (*self.news, msg("say.time_up"))
        if left <= WARNING_SECONDS < reading.length:
            return (*self.news, msg("say.thirty_seconds"))
        if self.prompt.question.kind == "last_words":
            return (*self.news, *own)
        return self.news or (self.prompt.floor_lines.get(reading.speaker, msg("say.speak", seat=reading.speaker)),)

    def lit(self) -> tuple[int, ...]:
        return self.clock.waiting()

    def turn(self) -> tuple[int, ...]:
        return tuple(filter(None, [self.clock.speaker]))

    def marks(self) -> dict[int, Msg]:
        return {self.chosen: msg("form.speaks_next")} if self.chosen else {}

    def chips(self) -> dict[int, Chip]:
        spoken = (seat for seat in self.clock.spoken if seat != self.clock.speaker)
        return _election_voters(self.state) | dict.fromkeys(spoken, Chip(msg("chip.spoken"), "spent", True))

    def nobody_text(self) -> Msg | None:
        reading = self.clock.reading
        if reading is None or reading.speaker is None:
            return None
        return msg("play.pause" if self.clock.running else "form.run_on" if reading.begun else "form.start_clock")

    def confirm_text(self) -> Msg:
        if self._held():
            return msg("form.speak_on", seat=self.clock.speaker)
        if seat := self._next():
            return msg("form.next_speaker" if self.clock.running else "form.give_floor", seat=seat)
        return msg("form.call_withdrawals" if self.prompt.choices else "form.spoken")


class EndEarlyForm(Form):
    """Lists who has not spoken, and asks before ending the speeches."""

    def __init__(self, state: State, prompt: Prompt, clock: Clock) -> None:
        super().__init__(state, prompt)
        self.clock = clock

    def confirm(self) -> tuple[Decision, ...]:
        if not self.prompt.choices:
            return (Proceed(),)
        self.clock.close()
        return ()

    def script(self) -> Script:
        return (Enter(),)

    def slot(self, group: str) -> Slot:
        left = self.clock.waiting()
        return Slot(msg("form.end_early_ask"), msg("form.not_spoken", count=len(left), seats=left))

    def marks(self) -> dict[int, Msg]:
        return dict.fromkeys(self.clock.waiting(), msg("form.has_not_spoken"))

    def confirm_text(self) -> Msg:
        return msg("form.end_anyway")


class UntimedForm(Form):
    """Speeches as one step, as in a correction."""

    def script(self) -> Script:
        return self.prompt.say

    def confirm_text(self) -> Msg:
        return msg("form.spoken")


class LastCallForm(SeatsForm):
    """The candidates have spoken. Any may withdraw, and then comes the ballot."""

    def __init__(self, state: State, prompt: Prompt, lines: tuple[Msg, ...]) -> None:
        super().__init__(state, prompt)
        self.lines = lines

    def nobody(self) -> None:
        self.picked = self.inherited = frozenset()

    def decision(self) -> Decision:
        return Withdraw(self.seats()) if self.picked else Proceed()

    def pending(self) -> tuple[Decision, ...]:
        return (Withdraw(self.seats()),) if self.picked else ()

    def sides(self) -> dict[str, SideForm]:
        return sign_up_side(self.state, self.prompt) | self.breaking_in

    def script(self) -> Script:
        return (*self.lines, Enter())

    def chips(self) -> dict[int, Chip]:
        return _election_voters(self.state)

    def nobody_text(self) -> Msg | None:
        return None

    def confirm_text(self) -> Msg:
        return msg("form.withdraw" if self.picked else "form.to_ballot")
