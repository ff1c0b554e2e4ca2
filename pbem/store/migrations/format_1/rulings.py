"""Open rulings. Their long texts move from the state to the journal."""

from collections.abc import Iterator

from pbem.store.migrations.format_1 import actions
from pbem.store.migrations.format_1.people import Json, Roster, sheet_change
from pbem.store.migrations.format_1.runs import Runs
from pbem.store.model.conversations import TABLE, Conversation
from pbem.store.model.entries import Entry
from pbem.store.model.rulings import (
    ActionRuling,
    AskRuling,
    HeldRuling,
    JoinRuling,
    Ruling,
    SheetRuling,
    Text,
    TextId,
)


def ruling(old: Json, roster: Roster, runs: Runs) -> Ruling:
    id, text = old["id"], _text_id(old)
    match old["kind"]:
        case "action":
            action = actions.action(old["action"], roster, runs)
            suggestion = actions.terms(old.get("suggestion"))
            return ActionRuling(id, action, old["reason"], suggestion, text if "words" in old else None)
        case "ask":
            return AskRuling(id, roster.person(old["player"]).id, text)
        case "sheet":
            return SheetRuling(id, roster.person(old["player"]).id, sheet_change(old["sheet"]))
        case "join":
            return JoinRuling(id, old["name"], sheet_change(old["sheet"]))
        case "held":
            audience = TABLE if "thread" in old else roster.private_to(old["player"])
            conversation = Conversation(audience, actions.thread(old.get("thread")))
            return HeldRuling(id, roster.person(old["player"]).id, text, conversation)
    raise ValueError(f"format 1 has no ruling of kind {old['kind']}")


def long_parts(old: Json) -> Iterator[Entry]:
    if "action" in old:
        yield actions.source(old["action"])
    if "words" in old or old["kind"] in ("ask", "held"):
        yield Text(_text_id(old), old.get("words", ""))


def _text_id(old: Json) -> TextId:
    return TextId(f"ruling {old['id']}")
