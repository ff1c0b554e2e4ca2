"""What can become of a mail, and the line that the host's log gives it."""

from enum import Enum
from typing import assert_never

from msgspec import Struct

from pbem.moderator.hosted_game import cause_in_plain_words
from pbem.moderator.incoming.stages import Incoming
from pbem.store.model.troubles import Cause


class Ended(Enum):
    """The mail needs nothing more."""

    SET_ASIDE_BEFORE = "ignored: set aside before"
    OTHER_TOPIC = "ignored: in a topic of the forum that is no game's"
    ECHO = "our own post came back: the list or forum has it"
    OUR_OWN = "ignored: our own mail"
    RETURNED = "our mail came back: noted for the referee"
    ON_NO_ROSTER = "ignored: not on any roster"
    STRANGER = "ignored: not on the roster"
    STRANGER_APPLIES = "a stranger asks to join: put to the referee"
    DELIVERED_BEFORE = "ignored: delivered before"
    REACTION = "ignored: a reaction, which answers nothing"
    CHAT = "unproven, but with no tags: left to the list or forum"
    UNPROVEN_HELP = "unproven, but only asks for help: sent to the address on the roster"
    UNPROVEN_LOOP = "ignored: unproven, and too many quick replies with nothing to act on"
    HELD = "held for the referee: too many quick replies with nothing new in them"
    DISOWNED = "an unproven mail was disowned, and is dropped"
    SETTLED_BEFORE = "ignored: that mail was settled before"
    DROPPED = "its sender had the kept mail dropped"
    NOT_UNDERSTOOD = "its answer to our question was not understood, and its sender is asked again"
    ANSWERED = "it answered a question, and held nothing else"


class Asked(Enum):
    """The mail is kept until its sender answers."""

    WHICH_GAME = "its sender is asked which game it is for"
    WHICH_GAME_BEFORE = "ignored: its sender has been asked which game it is for"
    IN_DOUBT = "its sender is asked what is meant"
    IN_DOUBT_BEFORE = "ignored: its sender has been asked what is meant"
    WHOSE_ADDRESS = "from an unknown address: kept until someone says whose it is"
    DID_YOU_SEND = "unproven: its sender is asked to confirm it"
    DID_YOU_SEND_BEFORE = "ignored: its sender has been asked to confirm it"


class Automatic(Struct, frozen=True):
    sign: Cause


class Deferred(Struct, frozen=True):
    until: float
    cause: Cause = Cause("over_limit")


class SetAside(Struct, frozen=True):
    cause: Cause


class Released(Struct, frozen=True):
    """The mail answered a question. What was kept goes in next, and then any `rest` of this one."""

    kept: tuple[Incoming, ...]
    rest: Incoming | None = None


class Refused(Struct, frozen=True):
    mistakes: tuple[str, ...]


class Played(Struct, frozen=True):
    public: bool
    resent: bool
    orders: int
    old_tags: int


Outcome = Ended | Asked | Automatic | Deferred | SetAside | Released | Refused | Played


def describe(outcome: Outcome, short_id: str = "") -> str:
    """`short_id` is the mail's, if it was set aside."""
    match outcome:
        case Ended() | Asked():
            return str(outcome.value)
        case Automatic():
            return f"ignored as automatic: {cause_in_plain_words(outcome.sign)}"
        case Deferred():
            return f"waits: {cause_in_plain_words(outcome.cause)}"
        case SetAside():
            return f"set aside as {short_id}: {cause_in_plain_words(outcome.cause)}"
        case Released():
            return "confirmed an earlier mail" if outcome.rest else "named an earlier mail's game"
        case Refused():
            return f"refused, and its sender told: {', '.join(outcome.mistakes[:3])}"
        case Played():
            return _played(outcome)
        case _:
            assert_never(outcome)


def _played(outcome: Played) -> str:
    kind = "resend" if outcome.resent else "public post" if outcome.public else "private post"
    old = f", old: {outcome.old_tags}" if outcome.old_tags else ""
    return f"{kind}; tags or answers played: {outcome.orders}{old}"
