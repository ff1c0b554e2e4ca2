"""Reading the tags that hold only a name or a few free words, and no terms."""

import re

from pbem.store.model.results import Truth
from pbem.tags.commands import (
    Ask,
    Away,
    Back,
    Join,
    Leave,
    Pass,
    PauseGame,
    Pick,
    Refresh,
    Request,
    Show,
    Tell,
    Topic,
    WriteTruth,
)
from pbem.tags.mentions import mentioned
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.names import matches
from pbem.tags.syntax import split
from pbem.tags.vocabulary import Vocabulary

_AS = re.compile(r"(?i)(?:^|,? )as ([^,]+?)[.!]?(?:,|$)")
_TRUTHS: dict[str, Truth] = {"total": "total", "some": "some", "none": "none", "no": "none"}
_TOPIC = re.compile(r"(?i)(?:(add|remove|drop) )?(.+?)(?:(?<=\d),? (add|remove))?")
_LEVEL_LAST = re.compile(r"(?i)(.+?),? (total|some|none|no)(?: truth)?")
_LEVEL_FIRST = re.compile(r"(?i)(?=\w+(?: truth)?, (.+))(total|some|none|no)\b.*")


def required(body: str, fix: str) -> str:
    if not (words := body.strip(' ."')):
        raise Mistake("needs_name", fix=fix)
    return words


def read_help(body: str, vocabulary: Vocabulary) -> Request:
    if vocabulary.words.has_teams and not vocabulary.referee and mentioned(body, vocabulary.characters):
        raise Offer("help_or_task", fix=f"[task help {body}]")
    return Request("help", "".join(body.strip(" .?:,").lower().split()[-1:])[:40])


def _who(body: str) -> str:
    named = _AS.search(body)
    return named[1] if named else ""


def _without_who(body: str) -> str:
    return _AS.sub(" ", body).strip(" ,")


def read_ask(body: str, _: Vocabulary) -> Ask:
    if not body:
        raise Mistake("needs_name", fix="[ask Do my papers help?]")
    return Ask(body)


def read_pass(body: str, _: Vocabulary) -> Pass:
    return Pass(who=_who(body))


def read_away(body: str, _: Vocabulary) -> Away:
    return Away(_without_who(body), who=_who(body))


def read_pause(body: str, _: Vocabulary) -> PauseGame:
    return PauseGame(re.sub(r"(?i)^(?:the )?game,? ?", "", body).strip(" .!"))


def read_show(body: str, _: Vocabulary) -> Show:
    return Show(_without_who(body).strip(' ."'), who=_who(body))


def read_back(body: str, _: Vocabulary) -> Back:
    return Back(who=_who(body))


def read_pick(body: str, _: Vocabulary) -> Pick:
    return Pick(_without_who(body), who=_who(body))


def read_join(body: str, _: Vocabulary) -> Join:
    return Join(re.sub(r"(?i)^as ", "", body).strip(' ."'))


def read_leave(body: str, _: Vocabulary) -> Leave:
    return Leave(who=_who(body))


def read_refresh(body: str, vocabulary: Vocabulary) -> Refresh:
    asset, *owner = re.split(r"(?i),? for ", required(_without_who(body), "[refresh Drone]"), maxsplit=1)
    own = re.fullmatch(r"(.+?)['’]s (.+)", asset)
    # An asset may itself be called "Fin's Knife".
    if own and matches(own[1], vocabulary.characters) and not matches(asset, vocabulary.names):
        asset, owner = own[2], [own[1]]
    return Refresh(re.sub(r"(?i)^asset ", "", asset), who=owner[0] if owner else _who(body))


def read_topic(body: str, _: Vocabulary) -> Topic:
    found = _TOPIC.fullmatch(body)
    said, action = (found[2], found[1] or found[3] or "") if found else ("", "")
    return Topic(said.strip(' "<>'), removed=action.lower() in ("remove", "drop"))


def read_tell(body: str, text: str) -> Tell:
    return Tell(required(body, "[tell Bo] … [/tell]"), text)


def read_truth(body: str, text: str) -> WriteTruth:
    found = _LEVEL_LAST.fullmatch(body) or _LEVEL_FIRST.fullmatch(body)
    if not found:
        raise Mistake("truth_level", fix=f"[truth {(split(body) or ['Scan'])[0]}, total] … [/truth]")
    return WriteTruth(found[1], _TRUTHS[found[2].lower()], text)
