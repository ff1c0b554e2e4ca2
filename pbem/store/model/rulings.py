"""What waits for the referee. Long texts are in the journal, so that the live state stays small."""

from collections.abc import Iterable
from typing import NewType

from msgspec import Struct

from pbem.store.model.actions import Action, Number
from pbem.store.model.conversations import Conversation
from pbem.store.model.entries import Entry
from pbem.store.model.people import PersonId, SheetChange
from pbem.store.model.terms import Terms

TextId = NewType("TextId", str)


class Text(Entry):
    id: TextId
    text: str

    def keys(self) -> Iterable[str]:
        return (f"text {self.id}",)


class TermsAhead(Struct, frozen=True):
    """A ruling that was given in answer to a question, before its task was declared."""

    about: TextId  # the question and its answer
    terms: Terms
    at: float
    passed_over: bool = False  # the player has declared some other task since


class _Ruling(Struct, frozen=True, omit_defaults=True, tag_field="kind"):
    id: Number


class ActionRuling(_Ruling, frozen=True, tag="action"):
    action: Action
    reason: str  # a code: the game's own, or the rule system's
    suggestion: Terms = Terms()
    question: TextId | None = None  # of an [ask] in the same post
    asked_back: bool = False  # the referee has put a question about it to its player


class AskRuling(_Ruling, frozen=True, tag="ask"):
    person: PersonId
    question: TextId


class SheetRuling(_Ruling, frozen=True, tag="sheet"):
    person: PersonId
    change: SheetChange


class JoinRuling(_Ruling, frozen=True, tag="join"):
    """The applicant need not be a person of the game: their address is the change's `player`."""

    name: str
    change: SheetChange


class HeldRuling(_Ruling, frozen=True, tag="held"):
    """A post that looked like an auto-responder's."""

    person: PersonId
    words: TextId
    conversation: Conversation  # where it was going


Ruling = ActionRuling | AskRuling | SheetRuling | JoinRuling | HeldRuling


def kind_of(ruling: Ruling) -> str:
    return str(ruling.__struct_config__.tag)
