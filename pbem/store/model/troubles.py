"""Trouble with mail, kept for the digest. These are codes and facts: the words are in the templates."""

from msgspec import Struct


class Cause(Struct, frozen=True, omit_defaults=True):
    """Why a mail could not be read, was kept, or was taken for automatic. Any code can be shown."""

    code: str
    facts: dict[str, str | int] = {}


class _Trouble(Struct, frozen=True, tag=True):
    pass


class Undelivered(_Trouble, frozen=True):
    recipients: tuple[str, ...]
    server_said: str


class RejectedByGateway(_Trouble, frozen=True):
    gateway_said: str


class NotPosted(_Trouble, frozen=True):
    code: str
    kind: str  # of gateway
    forum: bool


class MailSetAside(_Trouble, frozen=True):
    sender: str  # a name
    cause: Cause


class TakenForAutomatic(_Trouble, frozen=True):
    sender: str
    cause: Cause


class UnprovenLoop(_Trouble, frozen=True):
    sender: str


class PostStuck(_Trouble, frozen=True):
    sender: str


class RefereeLoop(_Trouble, frozen=True):
    pass


Trouble = (
    Undelivered
    | RejectedByGateway
    | NotPosted
    | MailSetAside
    | TakenForAutomatic
    | UnprovenLoop
    | PostStuck
    | RefereeLoop
)
