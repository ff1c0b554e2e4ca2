"""Asides that have no label, and are known by whom they speak to.

Outside quotation marks, whatever tells the referee something of the story is one. A question to the
referee, words to one player, and words that are set off from the story are one if they shut others out.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import filterfalse, islice

from msgspec import structs

from pbem.tags import aside_scores, courtesies, reader_notes, referee_words, secrecy
from pbem.tags.sentences import SENTENCE
from pbem.tags.signs import Names, Sign
from pbem.tags.skimming import Skimmed, words
from pbem.tags.syntax import any_word

_REFEREE = frozenset(referee_words.WORDS)
_NOTE_CUES = _REFEREE | reader_notes.CUES
_REACH = 1500  # characters of a passage that are read, from its start
_MOST = 20  # times that one passage turns to someone
_SET_OFF_CUES = frozenset(words("p ps pps ooc btw fyi"))
# A paragraph, or the lines of one up to a line that ends a sentence.
_ENDS_PASSAGE = {"", *'.?!)]"”'}
_SPEECH = re.compile(r"\"[^\"]*+\"?|“[^”]*+”?|(?<![\w'])['‘][A-Z][^\n]{0,200}?[,.?!]['’]")
_SET_OFF = re.compile(r"(?i)(?:^|(?<=[.!?] ))[ \t*_]*+(?:p\.? ?p?s|ooc|btw|fyi)\b|^[ \t*_]*+(?://|[(\[{])")
_PARENTHESIS = re.compile(r"\([^()]*+")
_OWN_VOICE = re.compile(
    r"\bI\b|\b(?:know|see|read|hear) this\b|:|^\(+(?i:secretly|privately|in secret),? (?:s?he|[A-Z])"
)
_LEAD_IN = re.compile(r"[^.?!:]{1,60}(?::|, but\b)")
_LEADS = r"hey|hi|dear|oh|and|so|also|btw|fyi|ps|ooc|ps+t|you know|information|note"
_NOT_SPOKEN_OF = "".join(
    rf"(?<!\b{each} )"
    for each in words("the a an our my her his their with by of as at to for ask than from on")
)
_A_PIECE = r"(?:bit|part|note|aside|paragraph|section|following|info\w*)"
# Besides questions, what is said to the referee before everyone: courtesies, absences and the rules.
_TABLE_TALK = re.compile(
    r"(?i)\b(?:thanks?|sorry|apolog\w+|welcome|great|nice|lovely|lov(?:e[ds]?|ing) (?:it|this|that|the"
    r"|your?)|offline"
    r"|(?:be|am|['’]m) (?:away|travel\w+)|holiday|vacation|typo|agreed?|noted|understood|ok|okay|yes"
    r"|no problem"
    r"|please|feel free|your call|up to you|go ahead|ready|roll\w*|sheet|rules?|turn|round|post\w*|e?mail"
    r"|tag along|link|if that helps|xp|experience)\b"
)
_DEED = re.compile(
    r"\b[Ii](?:['’](?:ll|m|d))? (?!(?:am |was |be |will be )?"
    r"(?:away|sorry|back|off|late|on holiday|love|agree|think|thought|wonder|assum|mean|forg[eo]t|guess"
    r"|hop(?:e|ing)|hold\soff|know\swhether|(?:just )?want(?:ed)? to say"
    r"|(?:going to )?need|have (?:a question|\w+-\d)"
    r"|(?:like|want) to (?:roll|know|ask|spend)|travel|mis|busy|happy"
    r"|fine|ready"
    r"|(?:a (?:bit|little) )?(?:not sure|unsure|confused|lost)"
    r"|do(?:n['’]| no)t|can(?:['’]|no)t|won['’]t be|sent|posted|rolled))"
)
_RULES_QUESTION = re.compile(r"(?i)\b(?:roll|rule|modifier|bonus|skill)[^.?!]{0,80}+\?")
_GREETING = re.compile(rf"(?i)\W*{courtesies.OPEN_GREETING}\b")
_THIRD_PERSON = frozenset(words("he she his her him hers"))
_STEALTHY = frozenset(words("palm discreetly slyly sneakily"))
_AGAINST = re.compile(r"(?i)\b(?:steal|lift|pickpocket|swipe|poison|drug|betray|frame|spy on|rob|sabotage)\b")


@lru_cache(maxsize=64)
def _addressing(names: frozenset[str]) -> re.Pattern[str]:
    """Words that turn to one of these. A `label` is for them; a mere call may be before everyone."""
    name = rf"{any_word(names)}\b(?: {any_word(names)}\b)?"
    whom = rf"(?:(?:the|our|my) (?:\w+ )?|\w+ and )?{name}(?:['’]s \w+)?"
    start = r"(?:^|(?<=[.?!,;:(\[{/–—-]))[ \t*_]*+"
    return re.compile(
        rf"(?im)(?P<label>\b(?:to|for) {whom}(?:, and [\w '’]{{1,20}})?(?P<alone> alone)?(?= ?:| [–—-] )"
        rf"|\bfor (?:the )?{name}['’]s (?:notes|records|info\w*|benefit)(?=,)"
        rf"|(?P<piece>\b{_A_PIECE}(?: is|['’]s)? (?:just |only )?for {whom}(?: only| alone)?(?=[.,:)]))"
        rf"|{start}{name}(?: \w+)?[*_]*+(?= ?:| [–—-])"
        rf"|(?P<bare>\b(?:btw|fyi|ps|ooc|ps+t)\W{{1,3}}{name})(?= (?!is|was|had|\w+(?:s|ed|id)\b)\w+ \w))"
        rf"|(?:{start}(?:to |for )?|\b(?:{_LEADS}) ){name}(?=[*_]*+[,.?!;)])"
        rf"|{_NOT_SPOKEN_OF}\b(?=(?-i:[A-Z])|ref|[dg]m){name}(?: sir| ma['’]?am)?(?=,(?! (?:and s?he|who)\b))"
        rf"|\bnote {name}(?= that)"
    )


def first_aside(text: str, skimmed: Skimmed, names: Names) -> Sign | None:
    referees = frozenset() if names.by_referee else _REFEREE | names.referees
    for at, passage in _passages(text, _cued(text, skimmed, referees, names)):
        said = without_speech(passage)
        present = set(words(said))
        sign = None if referees.isdisjoint(present) else _to_referee(said, referees, names)
        if sign := sign or _secretive(said, present, names) or _noted(said, present, names):
            return Sign(at + sign.start, sign.typed, sign.is_remark)
    return None


def first_by_score(text: str, skimmed: Skimmed, names: Names) -> Sign | None:
    """For wordings that no rule knows."""
    lines = skimmed.numbers(aside_scores.CUES | names.referees | (names.players - names.own))
    for at, passage in _passages(text, lines | _calls(text, skimmed, names)):
        if sign := aside_scores.first_scored(without_speech(passage), names):
            return structs.replace(sign, start=at + sign.start)
    return None


def without_speech(text: str) -> str:
    """With spaces in its place."""
    return _SPEECH.sub(lambda found: " " * len(found[0]), text)


def _noted(said: str, present: set[str], names: Names) -> Sign | None:
    is_cued = not present.isdisjoint(_NOTE_CUES | names.referees)
    return reader_notes.first_note(said, names) if is_cued else None


def _cued(text: str, skimmed: Skimmed, referees: frozenset[str], names: Names) -> set[int]:
    """The lines that name the referee or a piece of the mail, or that may call a player or be set off."""
    lines = skimmed.numbers(_NOTE_CUES | referees if "(" in text else referees or _REFEREE)
    lines |= skimmed.numbers(names.players - names.own)
    lines |= _matching(secrecy.of_the_mail, text, secrecy.lines_of_the_mail(skimmed))
    if names.by_referee or skimmed.has(secrecy.CUES):
        lines |= skimmed.numbers(_SET_OFF_CUES, "[{:" + "(" * _parentheses_count(text, skimmed, names))
        lines |= _calls(text, skimmed, names)
    return lines


def _calls(text: str, skimmed: Skimmed, names: Names) -> set[int]:
    """The lines that may turn to another player."""
    others = names.others - names.own
    return _matching(_may_call(others).search, text, skimmed.numbers(others))


def _parentheses_count(text: str, skimmed: Skimmed, names: Names) -> bool:
    """Most are only prose."""
    has_cue = (
        skimmed.has(names.others - names.own) or secrecy.may_be_of_the_mail(skimmed.words) or "//" in text
    )
    return has_cue or any(_in_own_voice(text))


def _in_own_voice(text: str) -> Iterator[re.Match[str]]:
    """The parentheses that speak so, or that open a passage."""
    for each in _PARENTHESIS.finditer(text):
        above = text[max(0, each.start() - 10) : each.start()]
        if _OWN_VOICE.search(each[0]) or not above or (above[-1] == "\n" and _ends_passage(above[:-1])):
            yield each


def _ends_passage(lines: str) -> bool:
    return lines[-9:].rpartition("\n")[2].strip().rstrip(" \t*_")[-1:] in _ENDS_PASSAGE


def _matching(search: Callable[[str], object], text: str, numbers: set[int]) -> set[int]:
    """Each line is tried with its neighbours, since wrapping may part a phrase."""
    lines = text.split("\n") if numbers else []
    return {n for n in numbers if search("\n".join(lines[max(0, n - 1) : n + 2]))}


@lru_cache(maxsize=64)
def _may_call(names: frozenset[str]) -> re.Pattern[str]:
    return re.compile(rf"(?i){any_word(names)}(?: alone| only|['’]s \w+)?[*_]* ?[,:.!?–—-]")


def _passages(text: str, numbers: set[int]) -> Iterator[tuple[int, str]]:
    """Those that hold these lines, each with its place in the text."""
    start, end, wanted = 0, 0, False
    for n, line in enumerate(text.split("\n") if numbers else ()):
        end, wanted = end + len(line) + 1, wanted or n in numbers
        if end > len(text) or _ends_passage(line):
            if wanted:
                yield start, text[start:end].rstrip()
            start, wanted = end, False


def _sign(found: re.Match[str], is_remark: bool = False, offset: int = 0) -> Sign:
    typed = found[0].strip(" \t*_")
    return Sign(offset + found.string.index(typed, found.start()), typed, is_remark)


def _to_referee(said: str, referees: frozenset[str], names: Names) -> Sign | None:
    for call in islice(_addressing(referees).finditer(said), _MOST):
        before, after = _around(call)
        if _shuts_out(before + after, names) or _is_underhand(after, names):
            return _sign(call, is_remark=not words(after))
        is_last = not words(after.partition("\n")[0])
        if not _is_a_courtesy(call, before, after) and tells_something(
            before * is_last + after, bool(call["label"]), names
        ):
            return _sign(call)
    return None


def _is_a_courtesy(call: re.Match[str], before: str, after: str) -> bool:
    """As "Nice one, Rhea" is, or a greeting above a post."""
    greets = _GREETING.match(before + call[0]) or after.lstrip(" *_").startswith(",\n")
    return not call["label"] and bool(greets or _TABLE_TALK.search(before))


def _around(call: re.Match[str]) -> tuple[str, str]:
    """What its sentence has before it, and all after it within any brackets."""
    before, after = call.string[: call.start()][-300:], call.string[call.end() :][:_REACH]
    top = max(map(before.rfind, ".?!(["))
    return before[top + 1 :], re.split(r"[)\]]", after)[0] if before[top : top + 1] in ("(", "[") else after


def _is_underhand(said: str, names: Names) -> bool:
    present = words(said)
    is_against = bool(_AGAINST.search(said)) and not (names.others - names.own).isdisjoint(present)
    return is_against or not _STEALTHY.isdisjoint(present)


def _shuts_out(said: str, names: Names) -> re.Match[str] | None:
    return secrecy.idiom_in(said) or secrecy.shuts_out(said, names.others - names.own)


def tells_something(said: str, labelled: bool, names: Names) -> bool:
    """Whether words to the referee tell of the story. What follows a question only explains it."""
    sentences = [each.strip() for each in SENTENCE.findall(said) if words(each)]
    statements = [each for each in sentences if not each.endswith("?")]
    if any(map(_DEED.search, statements)):
        return True
    asks = sentences[:1] != statements[:1] or _RULES_QUESTION.search(said)
    return not asks and _is_of_the_story(statements, labelled, names)


def _is_of_the_story(statements: list[str], labelled: bool, names: Names) -> bool:
    told = " ".join(filterfalse(_TABLE_TALK.search, (each.rpartition(" but ")[2] for each in statements)))
    return bool(told) and (labelled or not (names.own | _THIRD_PERSON).isdisjoint(words(told)))


def _secretive(said: str, present: set[str], names: Names) -> Sign | None:
    """The patterns are slow, so each follows a cheap test."""
    if secrecy.may_be_of_the_mail(present) and (found := secrecy.of_the_mail(said)):
        return _sign(found, is_remark=True)
    if not (names.others - names.own).isdisjoint(present) and (sign := _to_a_player(said, names)):
        return sign
    players = names.players - names.own  # no story speaks of them
    if not players.isdisjoint(present) and (found := secrecy.shuts_out(said, players, by_name=True)):
        return _sign(found, is_remark=True)
    cue = not names.by_referee and _may_be_set_off(said, present) and _shuts_out(said, names)
    return _set_off(said, cue, names) if cue else None


def _may_be_set_off(said: str, present: set[str]) -> bool:
    is_marked = any(map(said.__contains__, "[{/")) or not present.isdisjoint(_SET_OFF_CUES)
    is_marked = is_marked or bool((lead := _LEAD_IN.match(said)) and lead[0].endswith(":"))
    return not said.endswith("?") and (is_marked or any(_in_own_voice(said)))


def _to_a_player(said: str, names: Names) -> Sign | None:
    """As in "Bo - just between us, …". A player's own name there only labels their speech."""
    others = names.others - names.own
    for call in islice(_addressing(others).finditer(said), _MOST):
        is_theirs = (
            call["piece"] or call["alone"] or (names.by_referee and call["label"] and _is_bracketed(call))
        )
        if is_theirs or (not call["bare"] and _shuts_out(said[max(0, call.start() - 30) :][:_REACH], names)):
            return _sign(call)
    return None


def spoken_to(paragraph: str, names: Names) -> set[str]:
    """The words that name the players or characters to whom it turns, outside quotation marks."""
    said = without_speech(paragraph[:_REACH])
    calls = islice(_calling(names.others).finditer(said), _MOST) if names.others else ()
    return {word for call in calls for word in words(call[0])} & names.others


@lru_cache(maxsize=64)
def _calling(names: frozenset[str]) -> re.Pattern[str]:
    """As in "Bo, the hatch opens", "Bo and Cy: you see it" and "What do you do, Bo?"."""
    name = rf"{any_word(names)}\b"
    listed = rf"{name}(?:(?:,? and | & |, | ){name}){{0,7}}+"
    return re.compile(
        rf"(?im)(?:^|(?<=[.?!] ))[ \t*_(@]{{0,9}}+"
        rf"(?:(?:and|as for|for|to|meanwhile|now|so),? )?{listed}[*_]*+"
        rf"(?= ?:| [–—-] |,(?! (?:who|\w+ing)\b))"
        rf"|, {listed}(?=,? you\b|[?])|\byou\b[^.?!]{{0,80}}, {listed}[.,!]"
    )


def _is_bracketed(call: re.Match[str]) -> bool:
    """As "(For Bob: …)" is. "(Bob: roll, please.)" is said before everyone."""
    return call.string[call.start() - 1 : call.start() + 4].lower() in ("(for ", "[for ")


def _set_off(said: str, cue: re.Match[str], names: Names) -> Sign | None:
    lead = _LEAD_IN.match(said)
    marked = _SET_OFF.search(said, 0, cue.start())
    if (lead and cue.end() <= lead.end() and lead[0].endswith(":")) or (marked and marked[0][-1] != "("):
        return _sign(cue, is_remark=True)
    for each in _in_own_voice(said):
        if found := _shuts_out(each[0], names):
            return _sign(found, True, each.start())
    return None
