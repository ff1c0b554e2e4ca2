"""Steps in a row, of which the first to give an outcome ends the way. mypy checks that each fits the next."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from pbem.moderator.outcomes import Outcome

First = TypeVar("First")
Stage = TypeVar("Stage")
Next = TypeVar("Next")


class Steps(Generic[First, Stage]):
    def __init__(self, *steps: Callable[[Any], Any]) -> None:
        self._steps = steps

    def check(self, step: Callable[[Stage], Outcome | None]) -> "Steps[First, Stage]":
        """A step that gives an outcome, or lets the mail go on as it is."""
        return Steps(*self._steps, step)

    def then(self, step: Callable[[Stage], Next | Outcome]) -> "Steps[First, Next]":
        """A step that gives an outcome, or the mail with more known of it."""
        return Steps(*self._steps, step)

    def finally_(self, last: Callable[[Stage], Outcome]) -> Callable[[First], Outcome]:
        def run(first: First) -> Outcome:
            stage: Any = first
            for step in self._steps:
                if (result := step(stage)) is None:
                    continue
                if isinstance(stage := result, Outcome):
                    return stage
            return last(stage)

        return run
