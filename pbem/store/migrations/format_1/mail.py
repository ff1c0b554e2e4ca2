"""What a game remembered of mail: ours (Letter), others' (Seen), and what it asked about (Held)."""

from base64 import b64decode
from collections.abc import Iterator

import msgspec

from pbem.store.migrations.format_1.actions import thread
from pbem.store.migrations.format_1.people import Json, Roster
from pbem.store.model.conversations import TABLE, Conversation
from pbem.store.model.entries import Entry
from pbem.store.model.mail import Handled, Passages, SeenMail, SentMail
from pbem.store.model.posts import Paragraphs, Post
from pbem.store.model.questions import Answered, DidYouSend, No, PostTheseWords, Question, SendAgain
from pbem.store.model.senders import Activity, Sender

_UNPROVEN = "unproven "  # before an address, it was the key of that address's unproven mail


def letter(old: Json, roster: Roster) -> Iterator[Entry]:
    token, questions = old["token"], []
    if "thread" in old:
        questions.append(Question(token, SendAgain(thread(old["thread"]), _post(old.get("pose", "")))))
    if "unposted" in old:
        questions.append(Question(f"{token} post", PostTheseWords(_post(old["unposted"]))))
    yield from questions
    yield SentMail(
        token,
        old["at"],
        to=roster.id_of(old.get("to")),
        conversation=_conversation(old.get("reply", "private"), old.get("writer") or old.get("to"), roster),
        about=tuple(old.get("about", ())),
        listed=tuple(old.get("listed", ())),
        questions=tuple(filter(None, (old.get("held"), *(each.id for each in questions)))),
        retired=old.get("retired", False),
    )


def seen(old: Json, roster: Roster) -> SeenMail | Handled:
    author, audience = old.get("author"), old.get("audience", "private")
    if not author and audience != "public":
        return Handled(old["id"])
    conversation = _conversation(audience, author, roster)
    return SeenMail(old["id"], roster.id_of(author), old.get("tags", ""), conversation)


def held(old: Json) -> Question | Answered:
    """It was emptied once its sender had answered. What they said was not kept, and no longer matters."""
    if not old["mail"]:
        return Answered(old["id"], No())
    return Question(old["id"], DidYouSend(b64decode(old["mail"]), old["arrived"], old.get("route", "")))


def passages(old: Json, roster: Roster) -> Passages:
    return Passages(
        tuple(old["prints"]),
        author=roster.id_of(old.get("author")),
        at=old.get("at", 0),
        open=old.get("open", False),
        to_copy=old.get("to_copy", False),
        gateway=old.get("gateway", False),
    )


def senders(old: Json) -> dict[str, Sender]:
    addresses = dict.fromkeys(key.removeprefix(_UNPROVEN) for key in old)
    return {each: _sender(old.get(each, {}), old.get(_UNPROVEN + each, {})) for each in addresses}


def _sender(proven: Json, unproven: Json) -> Sender:
    return Sender(
        signed=proven.get("signed", False),
        signed_by_forum=proven.get("signed_by_forum", False),
        routes=proven.get("routes", []),
        last_mailed=proven.get("last_mailed", 0),
        proven=_activity(proven),
        unproven=_activity(unproven),
    )


def _conversation(audience: str, address: str | None, roster: Roster) -> Conversation | None:
    if audience == "fresh":
        return None
    return Conversation(roster.private_to(address) if address and audience == "private" else TABLE)


def _post(words: str) -> Post:
    return Post((Paragraphs(words),) if words else ())


def _activity(old: Json) -> Activity:
    """Format 1 took every run of idle replies for a machine's, whatever their words."""
    return msgspec.convert(old | {"said_again": len(old.get("idle_replies", ()))}, Activity)
