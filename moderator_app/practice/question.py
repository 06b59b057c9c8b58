"""A question for the judge. Its answer is worked out by the rules when it is asked."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec import Struct

from moderator_app.practice.topics import TOPICS
from moderator_app.rules.message import Msg, msg

# One for each key of the number row.
MOST_OPTIONS = 12


class QuizQuestion(Struct, frozen=True):
    """`right` is the place of the right option; or, where there are no options, the right seats."""

    topic: str
    ask: Msg
    options: tuple[Msg, ...]
    right: tuple[int, ...]
    # What happened, and the rules that say so.
    why: tuple[Msg, ...] = ()
    rules: tuple[Msg, ...] = ()
    # A role's own question that settles a death, a secret answer or a winner.
    vital: bool = False

    def in_words(self, answer: tuple[int, ...]) -> Msg:
        return self.options[answer[0]] if self.options else msg("quiz.seats", seats=answer)


def _rules(topic: str, rule: str) -> tuple[Msg, ...]:
    return tuple(map(msg, TOPICS[topic] or (rule,)))


def which_seats(topic: str, ask: Msg, seats: Iterable[int], rule: str = "", why: Iterable[Msg] = ()) -> QuizQuestion:
    return QuizQuestion(topic, ask, (), tuple(sorted(seats)), tuple(why), _rules(topic, rule))


def which_of(
    topic: str, ask: Msg, right: Msg, options: Sequence[Msg], rule: str = "", why: Iterable[Msg] = ()
) -> QuizQuestion:
    """`options` include the right one. They keep their order, which therefore must not depend on the answer."""
    distinct = [option for place, option in enumerate(options) if option not in options[:place]]
    while len(distinct) > MOST_OPTIONS:
        distinct.remove(Random(len(distinct)).choice([option for option in distinct if option != right]))
    return QuizQuestion(topic, ask, tuple(distinct), (distinct.index(right),), tuple(why), _rules(topic, rule))


def whether(topic: str, ask: Msg, right: bool, rule: str = "", why: Iterable[Msg] = ()) -> QuizQuestion:
    options = msg("quiz.yes"), msg("quiz.no")
    return which_of(topic, ask, options[not right], options, rule, why)
