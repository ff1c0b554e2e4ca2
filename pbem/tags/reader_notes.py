"""Notes that hold nothing themselves, and only say who is to read the words around them.

"(ref's info)" follows its words, and "GM: two things for your eyes only" stands above them.
"""

import re
from collections.abc import Set

from pbem.tags.signs import REFEREE, Names, Sign
from pbem.tags.skimming import words

BACKWARD = frozenset(words("that those above last previous preceding was were"))
FORWARD = frozenset(words("next following follows below here"))
SEVERAL = frozenset(words("all everything those two three few paragraphs bits parts lines"))
SECRET = frozenset(words("private secret secrets confidential unshared"))
CUES = SECRET | {"public", "shared", "knowledge", "info"}
# Each of these shows that a note about the referee is about who knows.
_KNOWING = SECRET.union(words("info information knowledge benefit eyes ears fyi reference records"))
_CITING = frozenset(words("thanks see per need needed"))  # what the referee has said, or is to say
_NARROWING = frozenset(words("for only alone knows know between"))
WORDS = _KNOWING.union(
    BACKWARD | FORWARD | SEVERAL | CUES | _NARROWING,
    words("a an the this these s is are it its of and to so you your our my me i m ve have got what but not"),
    words("bit part paragraph para line sentence section note notes thing things stuff thought thoughts one"),
    words("couple some several more rest from on just purely strictly really meant obviously course btw ooc"),
    words("ps common in character background keep kept please quick item items point points game side"),
)
_NOTE = re.compile(
    r"(?P<open>[(\[{]|<-+|←|\^+|//|\s[–—-]+\s)?(?P<words>(?:(?!\s[–—-]+\s)[\w\s'’,:*-])++)(?P<asks>\?)?"
)
_MOST = 16  # words


def first_note(said: str, names: Names) -> Sign | None:
    """`said` is a passage without its speech."""
    referees = REFEREE | names.referees
    for found in _NOTE.finditer(said):
        present = words(found["words"])
        if len(present) <= _MOST and not found["asks"] and _narrows(set(present), referees, found, names):
            typed = found["words"].strip()
            return Sign(said.index(typed, found.start()), typed, is_remark=True)
    return None


def _narrows(said: Set[str], referees: Set[str], found: re.Match[str], names: Names) -> bool:
    others, is_set_off = said - WORDS - referees, found["open"] in tuple("([{")
    if said.isdisjoint(referees):
        return is_set_off and (_is_a_players(said, others, names) if others else _is_secret(said))
    if not said.isdisjoint(_KNOWING) and (is_set_off or not others):
        return _only_qualify(others)
    return not (others or names.by_referee) and _is_for_referee(said, found["open"] or "")


def _only_qualify(others: Set[str]) -> bool:
    return len(others) <= 1 and others.isdisjoint(_CITING)


def _is_a_players(said: Set[str], others: Set[str], names: Names) -> bool:
    """As the referee's "(Bob's info)" is."""
    return names.by_referee and others <= names.others and not said.isdisjoint(_KNOWING - SECRET)


def _is_secret(said: Set[str]) -> bool:
    return not said.isdisjoint(CUES - SECRET if "not" in said else SECRET)


def _is_for_referee(said: Set[str], opener: str) -> bool:
    if opener.startswith(("<", "←", "^")):
        return True
    points = not said.isdisjoint(BACKWARD | FORWARD | {"this"})
    return bool(opener or points) and "not" not in said and not said.isdisjoint(_NARROWING)
