"""Whether a bracket or line that the scanner left as prose is a tag all the same: "!roll 2d6", "[Docking]".

Where all of it is understood it is a tag. If it may be fiction it has a flaw, so that the writer is asked.
"""

import re
from functools import cache, partial
from typing import NamedTuple

from pbem.tags.candidates import Candidate
from pbem.tags.classify import Kind, classify
from pbem.tags.cues import DICE
from pbem.tags.mentions import mentions
from pbem.tags.names import nearest
from pbem.tags.passing import LIKELY_PASS, PLAIN_PASS
from pbem.tags.read.roll_tokens import DICE_IN_WORDS
from pbem.tags.read.tag_tokens import FILL, IDLE, KNOWN, NAME, spelt_out, tag_tokens
from pbem.tags.tokens import Token, pattern, shape_of
from pbem.tags.verbs import VERBS
from pbem.tags.vocabulary import Vocabulary

MAY_BE_TAG = "looks_like_tag"

# Tokens that are all the game's own names and terms, and then any label.
UNDERSTOOD = (
    f"([company as for lead] person (and? joint? person)* | {IDLE} | {KNOWN}"
    " | [joint number lead also for ahead])*+ (to .*)?"
)
SAYS_SOMETHING = f"(?= [^to]* ({KNOWN} | company person))"
_NAMED = f"(?= [^to]* ({NAME} | company person)) {UNDERSTOOD}"
_IN_TWO_PARTS = f"(?= [^to]* {KNOWN} [^to]* ({KNOWN} | company person)) {_NAMED}"
_AIMED = f"(?= .* aim | .* company person | {IDLE}* lead) {_NAMED}"
_OF_GAME = "[aim entry near target term flag numbered signed]"  # fiction seldom has two of these
_LIKE_A_TASK = f"(?= .* [aim entry near part]) .* {_OF_GAME} .* {_OF_GAME} .* | entry to .* | .* joint entry"
_NAMES_ONE = f".* [aim entry near] .* | {IDLE}* part {IDLE}*"

_BRACKET = ("square", "curly")
_COMMAND = (*_BRACKET, "angled", "called")
_ANY = (*_COMMAND, "line", "round", "post", "after")
_ROLLING = re.compile(r"(?i)(?:i |please |[!/])?(?:r|roll(?:s|ing)?|dice|throw)\b ?(:?)[ :]*")
_CUE = re.compile(  # each row that needs no name has one, as does each verb that rolls
    r"(?i)\d|\b(?:r\b|roll|dice|throw|task|check|retry|determ|initia|test|sav|pass|skip|action|nothing|sit)"
)
_DICE = f"(?:{DICE.pattern.removeprefix('(?i)')})"
_BODY = "(?P<body>.*)"
_TERSE = r"(?!(?:\S+ ){6})"
_SAYS_TASK = r"(?=.*\b(?:roll|check|test|task|challenge|attempt|action)\b)"


class _Spelling(NamedTuple):
    shapes: tuple[str, ...]  # of the candidates for which it counts
    words: str  # a pattern for all of it, which may give the tag's `body`
    verb: str  # with none it is fiction
    flaw: str = ""
    tokens: str = ""  # a pattern for the body's


# In each table the first row that fits counts.
_OTHER_VERBS = (
    _Spelling(_ANY, rf"roll: (?=.*{DICE_IN_WORDS}){_BODY}", "roll"),
    _Spelling(_COMMAND, rf"roll (?=.*{DICE_IN_WORDS}){_BODY}", "roll"),
    _Spelling(_ANY, rf"roll (?P<body>{DICE_IN_WORDS}(?:[\dd%+ -]|plus|minus)*(?:(?:to|for) .*)?\.?)", "roll"),
    _Spelling(_ANY, rf"roll (?={DICE_IN_WORDS}){_BODY}", "roll", MAY_BE_TAG),  # it may not be for now
    _Spelling(_ANY, rf"roll .*{DICE_IN_WORDS}.*", ""),
    _Spelling(_ANY, PLAIN_PASS, "pass"),
    _Spelling(_BRACKET, LIKELY_PASS, "pass", MAY_BE_TAG),
    _Spelling(("square",), rf"(?:afk|absent):?(?: |$){_BODY}", "away", MAY_BE_TAG),
    _Spelling(("square",), rf"reroll:?(?: |$){_BODY}", "retry", MAY_BE_TAG),
    _Spelling(("square",), rf"question:?(?: |$){_BODY}", "ask", MAY_BE_TAG),
)
_LINE_OF_SHEET = (
    _Spelling(("square",), r"(?=\w+:? )" + _BODY, "mend", "", f"lead ({FILL} | [entry part lead and])+"),
    _Spelling(("square",), r"(?=use )" + _BODY, "mend", "", f"filler {FILL}* [entry part]+"),
    _Spelling(
        ("square",),
        r"(?=(?-i:[a-z]+):? )" + _BODY,
        "mend",
        "",
        "lead colon? [word title part near]{1,2} number?",
    ),
)
_BARE_DICE = (
    _Spelling(_BRACKET, rf"{_TERSE}(?={_DICE}){_BODY}", "roll"),
    _Spelling(_BRACKET, rf"{_TERSE}(?=.*{_DICE}){_BODY}", "roll", MAY_BE_TAG),
)
# A skill's name alone may be a speaker's. Any word may be someone's verb: [do Overload].
_BARE_NAMES = (
    _Spelling((*_COMMAND, "line"), _BODY, "task", "", f"(?= .* [aim target]) {_IN_TWO_PARTS}"),
    _Spelling((*_COMMAND, "line"), _SAYS_TASK + _BODY, "task", "", _NAMED),
    _Spelling(_ANY, _BODY, "task", MAY_BE_TAG, _IN_TWO_PARTS),
    _Spelling(_ANY, _SAYS_TASK + _BODY, "task", MAY_BE_TAG, _NAMED),
    _Spelling(("square",), _BODY, "task", MAY_BE_TAG, _AIMED),
    _Spelling(_BRACKET, rf"{_SAYS_TASK}\S+ {_BODY}", "task", MAY_BE_TAG, _NAMED),
    _Spelling(_BRACKET, rf"{_SAYS_TASK}\S+ \S+ {_BODY}", "task", MAY_BE_TAG, _NAMED),
    _Spelling(("square",), _BODY, "task", MAY_BE_TAG, _LIKE_A_TASK),
    _Spelling(("square",), f"(?:{_SAYS_TASK}|(?=i )){_BODY}", "task", MAY_BE_TAG, _NAMES_ONE),
    _Spelling(_BRACKET, _BODY, "", "", "person [^colon joint] .*"),  # [Fin eyes the Overload]
    _Spelling(_BRACKET, rf"\S+ {_BODY}", "task", MAY_BE_TAG, f"{_IN_TWO_PARTS} | {_AIMED}"),
)


def shape_in(words: str, vocabulary: Vocabulary) -> str:
    return shape_of(
        _as_sign(each, vocabulary) for each in tag_tokens(spelt_out(words, vocabulary), vocabulary)
    )


def _as_sign(token: Token, vocabulary: Vocabulary) -> Token:
    """A difficulty shows a task as well as a number does, and a misspelt name nearly as well."""
    known = (*vocabulary.names, *vocabulary.words.difficulties, *vocabulary.words.misnomers)
    if token.kind in ("word", "title") and len(token.text) > 3 and nearest(token.text, known, 0.85):
        return token._replace(kind="near")
    return token._replace(kind="target") if "target" in token.said else token


def kind_of(candidate: Candidate, vocabulary: Vocabulary) -> Kind | None:
    """Ordinary posts are full of lines and round brackets, so those need a cue or a name to be looked at."""
    inner, is_prose = candidate.inner, candidate.shape in ("round", "line")
    has_names = not is_prose or bool(mentions(inner, (*vocabulary.names, *vocabulary.characters)))
    has_cue = has_names or _CUE.search(inner) or vocabulary.patterns.difficulty.search(inner)
    return _by_tables(candidate, vocabulary, has_names) if has_cue else None


def _by_tables(candidate: Candidate, vocabulary: Vocabulary, has_names: bool) -> Kind | None:
    inner, shape = candidate.inner, cache(partial(shape_in, vocabulary=vocabulary))

    def by_table(rows: tuple[_Spelling, ...], words: str = inner) -> Kind | None:
        for row in rows:
            if candidate.shape in row.shapes and (found := re.fullmatch(row.words, words, re.IGNORECASE)):
                body = found.groupdict().get("body", "")
                if not row.tokens or pattern(row.tokens).fullmatch(shape(body)):
                    return Kind(row.verb, body, row.flaw)
        return None

    words = _with_roll_as_verb(inner)
    kind = (
        by_table(() if vocabulary.referee else _LINE_OF_SHEET)
        or by_table(_OTHER_VERBS, words)
        or _with_our_verb(words, candidate.shape, vocabulary)
        or by_table(() if candidate.aside else _BARE_DICE)
        or by_table(_BARE_NAMES if has_names else ())
    )
    return kind if kind and kind.verb else None


def _with_roll_as_verb(words: str) -> str:
    rolling = _ROLLING.match(words)
    return f"roll{rolling[1]} {words[rolling.end() :]}" if rolling else words


def _with_our_verb(words: str, shape: str, vocabulary: Vocabulary) -> Kind | None:
    """Outside of brackets and commands, it must roll and have terms."""
    kind = classify(words, vocabulary.patterns)
    if not kind or kind.flaw or kind.verb not in VERBS or VERBS[kind.verb].block:
        return None
    if shape in ("called", "post", "curly") or kind == Kind("retry"):
        return kind
    is_understood = pattern(SAYS_SOMETHING + UNDERSTOOD).fullmatch(shape_in(kind.body, vocabulary))
    has_terms = is_understood or vocabulary.patterns.mechanical.search(kind.body)
    return kind if VERBS[kind.verb].rolls and has_terms else None
