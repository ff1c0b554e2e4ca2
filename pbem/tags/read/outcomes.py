"""The parts of a ruling that hang on the roll's outcome: "Alarm +1 if it fails", and "If success: …"."""

import re
from typing import NamedTuple

from pbem.store.model.results import Consequence, Outcome
from pbem.tags.commands import Rule
from pbem.tags.leftovers import with_signs
from pbem.tags.mistake import Mistake
from pbem.tags.syntax import any_word, number
from pbem.tags.vocabulary import Vocabulary

_NOUN = r"(?:success(?:ful)?|succeed(?:s|ed)?|fail(?:ure|s|ed)?|unsuccessful|miss|(?<=a )(?:hit|pass))"
_FAILS = r"fails?|miss(?:es)?|do(?:es)?(?:n'?t| not)(?: make it)?|(?:blows?|botch(?:es)?) it"
_VERB = (
    rf"(?:succeeds?|works|hits?|pass(?:es)?|(?:makes?|manages?) it|pulls? it off|{_FAILS}"
    r"|(?:is|'s) (?:a )?(?:success(?:ful)?|failure))"
)
_WHO = r"(?:the (?:roll|task|action|team)|[^\W\d_]{1,20})"
# It takes no object, so a new clause follows even with no comma.
_WHOLE_VERB = (
    r"(?:succeeds?|works|fails?|(?:makes?|manages?|blows?) it|pulls? it off"
    r"|(?:hits?|miss(?:es)?)(?= (?:s?he|they|you|it \w+s)\b))"
    r"(?= (?:the(?! (?:roll|check|task|test)\b)|s?he|they|it|you|his|her|then|there"
    r"|(?-i:[A-Z][a-z]+) (?:\w+s|will))\b)"
)
CONDITION = (
    rf"(?:(?:if|on|upon|per|for|in case of) (?:a |each |every |any )?{_NOUN}"
    rf"|(?:if|when) {_WHO} ?{_VERB})\b"
)
# These may as well be about what the character chooses to do.
_SLIPS = r"can(?:'?t|not)|flu(?:b|ff)s?|(?:mess|screw)e?s?(?: it)? up|rolls? (?:badly|low)"
_LIKELY_VERB = (
    rf"(?:{_SLIPS}|gets? (?:in|through|past|it|there|out|across)|finds?|spots?|notices?|manages?|cracks?"
    r"|beats?|wins?|lands?|makes? the|rolls? (?:well|high))\b"
)
_A_SUBJECT = r"(?:the|an?|s?he|they|it|you|his|her|there|nothing|(?-i:[A-Z]\w+))\b"
_A_STATE = r"(?-i:[a-z]+ed|un[a-z]+|fine|ok(?:ay)?|all ?right|safe|sound|whole|intact|empty|quiet|silent)\b"
_COLON = r"[*_]{0,3}(?: ?:| ?[-–—]+(?= )|,)[*_]{0,3}"
_OPENS_CLAUSE = rf"(?:(?:if|on) (?:a )?{_NOUN}|if {_WHO} {_WHOLE_VERB})\b"
# The named groups are less than sure.
_HEADING = re.compile(
    rf"(?im)(?<![^\W_])[*_]{{0,3}}({CONDITION}){_COLON}"
    rf"|(?:^|(?<=[.!?;] ))[*_]{{0,3}}(?:({_OPENS_CLAUSE})"
    r"|(success|failure|fail|otherwise|else|if not)[*_]*(?: ?:| [-–—]|(?:(?<=not)|(?<=wise)),)[*_]*)"
    rf"|(?<=[.!?;,] )(otherwise|if not),?(?= {_A_SUBJECT})"
    rf"|(?:(?<=, )|(?<=, and )|(?<=, but ))(?P<after_comma>{_OPENS_CLAUSE})(?= \w)"
    rf"|(?<=[.!?;,] )(?:(?:and|but) (?=if not,))?(?P<other>otherwise|if not|(?:or )?else),?"
    rf"(?= (?!{_A_STATE}|\w+ly\b|quite\b)\w+ \w)"
    r"|(?:^|(?<=[.!?;] ))(?P<stake>success|failure) means(?: that)?(?= )"
    rf"|(?<=\w )(?<!but )(?<!and )(?P<unmarked>otherwise)(?= {_A_SUBJECT})"
    rf"|(?:^|(?<=[.!?;,] ))(?P<likely>if {_WHO} {_LIKELY_VERB}(?: [a-z']+){{0,3}}?)(?:,|(?= (?:s?he|they)\b))"
)
_OF_ANY_ROLL = re.compile(r"(?i)\ba (?:hit|pass)\b")
_AMOUNT_LAST = re.compile(r"[-+] ?\d{1,3}(?: (?:to |on )?[^\W\d][\w ]{0,60})? ?\Z")
_OTHER_HEADING = re.compile(
    r"(?im)(?:^|(?<=[.!?] ))(?:if|on) (?:[\w']{1,20} ?){1,3}:"
    r"|\b(?:on an? (?:fumble|crit(?:ical)?|mishap|(?:spectacular|marginal) (?:success|failure))"
    r"|if \w+ fumbles)\b"
)
_SIGNED = r"[-+] ?\d{1,3}(?!\d)"
_FILLER = r"(?:ok|okay|yes|fine|sure|and|but|also|then|plus|the)\b"
_ANY_NAME = rf"(?!{_FILLER}|if\b|on\b)[^\W\d_][\w']{{0,30}}(?: (?!if\b|on\b)[\w']{{1,30}}){{0,3}}"


class Outcomes(NamedTuple):
    rest: str
    consequences: tuple[Consequence, ...]
    narration: dict[Outcome, str]
    unsure: str  # words that were taken for a heading, and may be none


def _signed(text: str) -> str:
    return with_signs(re.sub(r"[−–](?=\d)", "-", text))


def outcome_of(condition: str) -> Outcome:
    fails = re.search(rf"(?i)(?:{_FAILS}|fail(?:ure|ed)|unsuccessful)$|\b(?:{_SLIPS})\b", condition)
    return "failure" if fails else "success"


def _headings(text: str) -> list[tuple[re.Match[str], Outcome]]:
    found: list[tuple[re.Match[str], Outcome]] = []
    for each in _HEADING.finditer(text):
        word = each[each.lastindex or 0].lower()
        if word in ("otherwise", "else", "or else", "if not"):
            found += [(each, "failure" if found[0][1] == "success" else "success")] if len(found) == 1 else []
        elif each["after_comma"]:  # it may only turn to the other outcome
            found += [(each, outcome_of(word))] * (len(found) == 1 and found[0][1] != outcome_of(word))
        elif (each["likely"] or each["stake"]) and outcome_of(word) in (when for _, when in found):
            continue  # it is a part of that text
        elif not _is_part_of_another(text, each, bool(found)):
            found.append((each, outcome_of(word)))
    return [] if len(found) == 1 and _grants_success(found[0][0]) else found


def _headings_in_answer(text: str) -> list[tuple[re.Match[str], Outcome]]:
    """With no colon, "if you fail, the guards come" is for the player to read."""
    found = _headings(text)
    return found if any(":" in each[0] for each, _ in found) else []


def _grants_success(only_heading: re.Match[str]) -> bool:
    """Alone, "success: well done" is the ruling that needs no dice."""
    return (only_heading[3] or "").lower() == "success"


def _is_part_of_another(text: str, heading: re.Match[str], in_narration: bool) -> bool:
    """It ends a consequence, or stands in the middle of a sentence of narration."""
    if ":" in heading[0]:
        return False
    before = text[max(0, heading.start() - 80) : heading.start()]
    mid_sentence = in_narration and before.rstrip(" ")[-1:].isalpha()
    return bool(mid_sentence or _AMOUNT_LAST.search(_signed(before)))


def narration_starts(line: str) -> int | None:
    found = _headings(line)
    if not found and re.match(
        r"(?i)[*_]*success[*_]*(?: ?:| [-–—])", line
    ):  # its "Failure:" may be on a later line
        return 0
    return found[0][0].start() if found else None


def _moves(name: str) -> tuple[str, str]:
    return (
        rf"(?<![\w'])(?:the )?(?P<meter>{name})(?: meter)?:? ?(?P<change>{_SIGNED})",
        rf"(?P<change>{_SIGNED}) (?:to |on )?(?:the )?(?P<meter>{name})(?: meter)?",
    )


def _consequences(text: str, vocabulary: Vocabulary) -> tuple[str, list[Consequence]]:
    """The game's own names first, so that the words before one are not taken for a part of it."""
    found: list[Consequence] = []

    def take(match: re.Match[str]) -> str:
        found.append(Consequence(match["meter"], outcome_of(match["when"]), number(match["change"])))
        return ""

    known = any_word(sorted(vocabulary.aims, key=len, reverse=True))
    for move in (*_moves(known), *_moves(_ANY_NAME)) if re.search(f"(?i){CONDITION}", text) else ():
        text = re.sub(rf"(?i),? ?(?:\b(?:and|but|also) )?{move} (?P<when>{CONDITION})", take, _signed(text))
    for move in _moves(known) if re.search(f"(?i){CONDITION}", text) else ():
        text = re.sub(rf"(?i),? ?(?P<when>{CONDITION}) {move}(?= ?(?:[,;.\n]|$))", take, text)
    return text, found


def _only_a_move(text: str, when: Outcome, vocabulary: Vocabulary) -> Consequence | None:
    for move in (*_moves(any_word(vocabulary.aims)), *_moves(_ANY_NAME)):
        if match := re.fullmatch(rf"(?i){move}\.?", _signed(text)):
            return Consequence(match["meter"], when, number(match["change"]))
    return None


def read_outcomes(text: str, vocabulary: Vocabulary, question: bool = False) -> Outcomes:
    """Each text runs from its heading to the next, or to the end. `question` is whether it answers one."""
    headings = _headings_in_answer(text) if question else _headings(text)
    ends = [*(each.start() for each, _ in headings), len(text)]
    rest, consequences = _consequences(text[: ends[0]], vocabulary)
    narration: dict[Outcome, str] = {}
    for (heading, when), end in zip(headings, ends[1:], strict=True):
        words, more = _without_last_consequences(text[heading.end() : end], vocabulary)
        consequences += more
        if move := _only_a_move(words, when, vocabulary):
            consequences.append(move)
        else:
            _check_narration(words, when, narration)
            narration[when] = words
    if consequences or narration:
        rest = re.sub(r"(?i)(?:\b(?:and|but))?[\s,;]*\Z", "", rest.strip()).lstrip(",;. ") or "ok"
    return Outcomes(rest, tuple(consequences), narration, _unsure([each for each, _ in headings]))


def _unsure(headings: list[re.Match[str]]) -> str:
    """Below "If he fails", "on a hit" may be about another roll."""
    named = (each[each.lastgroup] for each in headings if each.lastgroup)
    later = (each[0] for each in headings[1:] if "miss" not in headings[0][0].lower())
    return next(named, "") or next(filter(_OF_ANY_ROLL.search, later), "")


def _check_narration(words: str, when: Outcome, earlier: dict[Outcome, str]) -> None:
    if other := _OTHER_HEADING.search(words):  # it would be posted with this text
        raise Mistake("outcome_unknown", typed=other[0])
    if when in earlier or not words:
        raise Mistake("outcome_unclear", when=when, twice=bool(words))


def _without_last_consequences(text: str, vocabulary: Vocabulary) -> tuple[str, list[Consequence]]:
    """One that is written after the narration is no part of it."""
    rest, found = _consequences(text, vocabulary)
    words = re.sub(r"(?<=[.!?])\s*\.(?=\s|\Z)", "", rest) if found else text
    return words.removesuffix(", and ").removesuffix(", but ").strip(" \n,;"), found


def write_outcomes(rule: Rule) -> tuple[str, str]:
    """What goes before any note to the player, and what goes after it."""
    moves = (f", {each.meter} {each.change:+} on {each.when}" for each in rule.consequences)
    texts = (f"\nIf {when}: {' '.join(text.split())}" for when, text in rule.narration.items())
    return "".join(moves), "".join(texts)
