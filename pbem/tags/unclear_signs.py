"""Signs that words may be for fewer people, which do not show just which words. The writer is asked.

Such a sign is a label: a few words, set off from the rest, that say only who is to read and how secretly.
"To Bo:" and "Secretly, Ana palms it" belong to the story, and are none.
"""

import re
from collections.abc import Iterable

from msgspec import Struct

from pbem.tags import calls, referee_words
from pbem.tags.skimming import Skimmed, words
from pbem.tags.stage_directions import is_quoted

_TITLES = frozenset(referee_words.TITLES)
_REFEREE = _TITLES.union(referee_words.WORDS)  # "game" is a filler
_SECRET = frozenset(
    words(
        "private privately privat privé privado secret confidential hidden hide spoiler spoilers pm whisper"
    )
) | {"offlist", "gmroll"}
_ONLY = frozenset(words("only alone just eyes"))
_TOWARD = frozenset(words("to for"))
_PSST = frozenset(words("psst pssst psssst"))
_FILLER = _PSST.union(
    words("the a s p ps ooc note aside message question game part bit section start begin in you your and"),
    words("this is sees hears tell dungeon oh also"),
)
LABEL_WORDS = _REFEREE | _SECRET | _ONLY | _TOWARD | _FILLER

_LABEL = re.compile(
    r"(?m)(?:^|(?<=[.!?,:] )|(?<=[–—-] )|(?P<open>[\[({<]))[ \t*_=#~-]{0,40}+"
    r"(?P<words>\w[\w'’.]{0,19}+(?: (?:&|[\w'’]{1,20}+)){0,6}?)"
    r"[*_]{0,3}+(?=(?P<close> ?:|[\])}>,]| [–—-] |[ .!*_=#~-]{0,40}+$))"
)
_OUTRIGHT = re.compile(
    r"(?im)(?:^|[\[(*:]|[–—-] )[ *_]{0,9}+(?:do not|don['’]?t) (?:tell|show|share)"
    r"(?: (?:with )?(?:the )?(?:others|other players|table|party|group))?(?= ?[:\])*]|$)"
    r"|(?:^|(?<=[.!?] ))(?:do not|don['’]?t) tell the (?:others|other players)[.!](?=[\])*]|$)"
    r"|(?:^|[\[(]|[–—-] )off[ -]?list\b|^/(?:w|whisper|gmroll)\b"
    rf"|(?:^|[.!?] |[\[(*])@{referee_words.PATTERN}\b"
    r"|\bkeep (?:this|it|that) off[ -](?:the )?(?:list|thread|forum)\b"
    r"|\|\|[^|\s][^|\n]{0,1000}+\|\||>![^\n>]{1,1000}!<|\[spoilers?="
)
_CALLED = r"(?P<called>\w{1,20}+)"
# Outside quotation marks, and so said by the writer.
_CALL = re.compile(
    r"(?im)(?:^|[(\[])[ \t*_]{0,9}+(?:(?:ooc|p\.?s)\W{1,3}+)?"
    rf"(?:{calls.psst(_CALLED)}|(?={calls.TELL.pattern})tell(?: (?P=whom))?)"
)
# An aside: a line or parenthesis that steps out of the story, and asks for secrecy in its own words.
_ASIDE = re.compile(
    r"(?im)(?:^|(?P<open>\())[ \t*_(\[]{0,9}+(?P<out>(?:p\.? ?p?s\b\.?|ooc\b)[ :,-]{0,3}+)?"
    r"(?:(?:hey|psst),? )?(?=(?P<words>(?:(?P<whom>\w{1,20}+) ?[,:–—-])?"
    r"[^()\n]{0,300}+(?:\n[^()\n]{1,200}+){0,2}))"
)
_SECRECY = re.compile(
    r"(?i)\b(?:privately|secretly|in (?:private|secret|confidence)|between (?:us|you and me)|just for you"
    r"|(?:do not|don['’]?t) (?:tell(?! me)|let|show|share|post)"
    r"|a (?:quiet )?word in your ear|a quiet word|(?:not|breathe) a (?:word|peep) (?:to|of)|for your ears"
    r"|keep (?:this|it|that) (?:quiet|secret|private|from|to|between|under your)"
    r"|without (?:telling|\w+(?: \w+)? (?:knowing|noticing|seeing))|not (?:for the others|to know)"
    r"|(?:nobody|no[ -]one) else (?:should|must|can|may|is to) (?:see|know|read)"
    r"|the others (?:don['’]?t|do not|mustn['’]t|must not|shouldn['’]t|should not)"
    r" (?:know|see|read) (?:this|it))\b"
)
# A paragraph or sentence that opens with a player's name, up to any speech in it.
_TO_SOMEONE = re.compile(
    r"(?im)(?:^|(?<=[.!?] ))[ \t*_(\[]{0,9}+(?:(?:ooc|p\.?s|oh|and|also)\W{1,3}+){0,2}"
    r"(?P<label>(?P<whom>\w{1,20}+(?: \w{1,20}+)?)[*_]{0,3}+ ?(?:[,:]|[–—-]{1,2}+(?= )))"
    r'(?=(?P<words>[^"“\n]{0,300}+(?:\n[^"“\n]{1,200}+){0,2}))'
)
_ONLY_YOU = re.compile(r"(?i)\b(?:only you|you alone) (?:can )?(?:notice|see|hear|know|spot|recogni[sz]e)")
_UNAWARE = re.compile(
    r"(?i)\b(?P<who>\w{1,20}+)\s+(?:still\s+)?(?:(?:never|(?:do|does|did|has|have|must|should)(?:n['’]?t|\s+not))"
    r"\s+(?:know|knew|f(?:ou|i)nd\s+out|noticed?|seen?|saw|reali[sz]ed?|suspect(?:ed)?|been\s+told)"
    r"|(?:is|are)\s+unaware|ha(?:s|ve)\s+no\s+idea|(?<=else\s)knows|(?<=nobody\s)knows)"
    r"(?=\s*(?:[,.?!;)\]]|$)|\s+(?:this|it|that|about|yet|of|I|he|she|what|who)\b)"
)
# Each pattern is tried only on the lines that have one of its words or characters.
_LABEL_CUES, _LABEL_CHARACTERS = _REFEREE | _SECRET | {"aside", "note"}, "[<"
_OUTRIGHT_CUES, _OUTRIGHT_CHARACTERS = frozenset(words("tell show share keep list offlist")), "@/|>["
_OUT_OF_STORY_CUES = frozenset(words("p ps pps ooc"))
_CALL_CUES = _PSST | {"tell"}
_SECRECY_CUES = frozenset(
    words("privately secretly private secret confidence between just tell let show share post keep without")
) | {"others", "know", "else", "word", "peep", "ears"}
_FOR_ONE_CUES = _SECRECY_CUES | {"only", "alone", "unaware", "idea"}
_UNSEEN = re.compile(
    r"(?i)\b(?:covertly|on the (?:quiet|sly)|off the record"
    r"|(?:hidden|secret|unseen|unnoticed) (?:from|by) (?:the )?(?:others|party|table|players|group)"
    r"|(?:(?:hidden|blind) roll|(?:private|secret)(?: roll| please)?)(?=\])"
    rf"|(?:for|to) (?:the )?{referee_words.PATTERN}(?=[],]))"
)
_PARENTHESIS = re.compile(r"\([^()]{1,800}+")
_SAID = re.compile(r"(?s).*?(?=\n[ \t]*\n|\Z)")
_MENTION = re.compile(r"(?<![\w.])@(\w{1,20})")
_MOST_LABELS = 2000  # that are weighed. The next counts as a sign
# Besides questions, what is said to the referee before everyone: courtesies and absences.
_TABLE_TALK = re.compile(
    r"(?i)\b(?:thanks?|sorry|apolog\w+|welcome|great|nice|love[ds]?|away|offline|holiday|vacation|typo"
    r"|agreed?|noted|understood|ok|okay|yes|no problem)\b"
)
_DEED = re.compile(
    r"\b[Ii](?:['’](?:ll|m|d))? (?!(?:am |was |be |will be )?"
    r"(?:away|sorry|back|off|late|on holiday|love|agree|think|thought|wonder|assume|mean|forg[eo]t|hope|guess"
    r"|(?:going to )?need|have a question|(?:like|want) to (?:roll|know|ask)"
    r"|not sure|confused|do(?:n['’]| no)t))"
)


def name_words(names: Iterable[str]) -> frozenset[str]:
    return frozenset(words(" ".join(names))) - LABEL_WORDS


class Names(Struct, frozen=True):
    """The words of the members' and characters' names."""

    referees: frozenset[str]
    others: frozenset[str]
    by_referee: bool  # "[GM: …]" is then their own voice, which is for everyone
    own: frozenset[str] = frozenset()  # the writer's, which are among `others`

    def referees_in(self, text: str) -> bool:
        return not (_REFEREE | self.referees).isdisjoint(words(text))


class Sign(Struct, frozen=True):
    start: int
    typed: str
    is_remark: bool = False  # it may follow the words that it is about, as "Don't tell the others" does


def sign_in(text: str, names: Names) -> str:
    """The first, as it was typed."""
    sign = first_sign(text, names)
    return sign.typed if sign else ""


def first_sign(text: str, names: Names) -> Sign | None:
    text = text.replace("\xa0", " ").replace("\nonly", " only")  # wrapping may part a label from it
    skimmed = Skimmed(text)
    if found := _at_referee(text, names) or _label(text, skimmed, names) or _call(text, skimmed, names):
        return _as_sign(found)
    cued = _OUTRIGHT.search(skimmed.lines_with(_OUTRIGHT_CUES, _OUTRIGHT_CHARACTERS))
    if found := cued and _OUTRIGHT.search(text):
        return _as_sign(found, is_remark=not found[0].startswith("/") and "@" not in found[0])
    return _secret_for_one(text, skimmed, names) or (
        None if names.by_referee else _secret_aside(text, skimmed, names)
    )


def _secret_for_one(text: str, skimmed: Skimmed, names: Names) -> Sign | None:
    """As in "Bo - just between us, …". A player's own name there only labels their speech."""
    others = names.others - names.own
    for found in _TO_SOMEONE.finditer(text) if skimmed.has(others) and skimmed.has(_FOR_ONE_CUES) else ():
        said = found["words"]
        is_secret = _SECRECY.search(said) or _ONLY_YOU.search(said) or _unaware(said, names)
        if is_secret and others.issuperset(words(found["whom"])) and not is_quoted(text, found.start()):
            return Sign(found.start("label"), found["label"])
    return None


def _label(text: str, skimmed: Skimmed, names: Names) -> re.Match[str] | None:
    """Its line shows that there may be one, and its paragraph whether there is."""
    cued = skimmed.numbers(_LABEL_CUES | names.referees, _LABEL_CHARACTERS)
    just = skimmed.has({"just"}) and "just for" in text.lower()
    if only := skimmed.numbers({"only", "just"} if just else {"only"}):
        cued |= only & skimmed.numbers(names.others | {"eyes"})
    labels = _LABEL.finditer(skimmed.lines(cued))
    if not any(_is_label(each, names) for each in labels):
        return None
    labels = (each for each in _LABEL.finditer(text) if _is_label(each, names))
    return next((each for n, each in enumerate(labels) if n == _MOST_LABELS or _narrows(each, names)), None)


def _call(text: str, skimmed: Skimmed, names: Names) -> re.Match[str] | None:
    """As in "Tell Ann: …" and "Psst Ann, …"."""
    for found in _CALL.finditer(text) if _CALL.search(skimmed.lines_with(_CALL_CUES)) else ():
        said = set(words(found["called"] or found["whom"] or "")) - _FILLER - _ONLY - _SECRET
        if said and said <= names.others | names.referees | _REFEREE:
            return found
    return None


def _at_referee(text: str, names: Names) -> re.Match[str] | None:
    mentions = _MENTION.finditer(text) if "@" in text else ()
    return next((each for each in mentions if each[1].casefold() in names.referees), None)


def _as_sign(found: re.Match[str], is_remark: bool = False) -> Sign:
    typed = (found[0] + (found.groupdict().get("close") or "")).strip(" .!?")
    return Sign(found.string.index(typed, found.start()), typed[:60], is_remark)


def _secret_aside(text: str, skimmed: Skimmed, names: Names) -> Sign | None:
    if not _may_hold_an_aside(text, skimmed, names):
        return None
    for found in _ASIDE.finditer(text):
        if cue := _asks_in_own_words(found, names):
            return Sign(found.start("words") + cue.start(), cue[0], is_remark=True)
    return None


def _may_hold_an_aside(text: str, skimmed: Skimmed, names: Names) -> bool:
    if skimmed.has(names.referees) or skimmed.has(_REFEREE):
        return bool(_SECRECY.search(skimmed.lines_with(_SECRECY_CUES)) or _unaware(text, names))
    if skimmed.has(_OUT_OF_STORY_CUES):
        return bool(_SECRECY.search(skimmed.lines_with(_SECRECY_CUES)))
    return any(map(_SECRECY.search, _PARENTHESIS.findall(text)))


def _asks_in_own_words(found: re.Match[str], names: Names) -> re.Match[str] | None:
    said = found["words"]
    to_referee = (found["whom"] or "").casefold() in referee_words.WORDS or names.referees & set(words(said))
    if to_referee or (found["out"] and names.referees_in(said)):
        return _SECRECY.search(said) or _unaware(said, names)
    own_voice = "(" in found[0] and re.search(r"\bI\b|\b(?:know|see|read) this\b", said)
    return _SECRECY.search(said) if found["out"] or own_voice else None


def _unaware(text: str, names: Names) -> re.Match[str] | None:
    """It says that other players, or their characters, do not know."""
    others = (names.others - names.own) | {"others", "party", "rest", "else", "nobody"}
    return next((each for each in _UNAWARE.finditer(text) if each["who"].casefold() in others), None)


def speaks_of_secrecy(text: str) -> bool:
    return any(each.search(text) for each in (_SECRECY, _ONLY_YOU, _UNAWARE, _UNSEEN))


def sign_in_tag(tag: str) -> str:
    """In a roll's label it may be the character who acts unseen, or the player."""
    found = _SECRECY.search(tag) or _UNSEEN.search(tag)
    return found[0] if found else ""


def sign_in_subject(subject: str, names: Names) -> str:
    """`subject` is what its sender added to the thread's. No story is told there, so any label counts."""
    for piece in re.split(r"[\[\]()*:,/|…]|\s[–—-]+\s", subject[:500]):
        said = set(words(piece))
        meant = said & {*_REFEREE, *_SECRET, *names.referees, "only"} or said >= {"just", "for"}
        if meant and not names.by_referee and said <= {*LABEL_WORDS, *names.referees, *names.others}:
            return piece.strip()
    return sign_in(subject[:500].replace("…", "\n"), names)


def _is_label(found: re.Match[str], names: Names) -> bool:
    return not set(words(found["words"])) - LABEL_WORDS - names.referees - names.others


def _narrows(found: re.Match[str], names: Names) -> bool:
    said = set(words(found["words"]))
    referee = said & (_REFEREE | names.referees)
    if _is_in_the_story(found, referee):
        return False
    if referee and said & (_TOWARD | _ONLY | _SECRET):
        return found["close"] != "," or _starts_a_line(found)
    if found["open"] in ("[", "<"):
        return _in_brackets(said, found["close"].strip(), names)
    if referee and said <= referee | _FILLER:
        return not names.by_referee and _tells_referee(found)
    return _is_set_off(found) and _asks_for_secrecy(said, found["close"].strip(), names)


def _is_in_the_story(found: re.Match[str], referee: set[str]) -> bool:
    """As in "Warden, open up" and "The Keeper - a tall man", or before speech. A lone master always is."""
    if not referee or not referee <= _TITLES:
        return False
    speaks = found.string[found.end("close") : found.end("close") + 9].lstrip(" *_").startswith(tuple('"“‘'))
    is_subject = found["close"] == "," or found["words"].lower().startswith("the ")
    in_prose = is_subject and not _is_out_of_story(found)
    return speaks or in_prose or found["words"].lower() == "master"


def _tells_referee(found: re.Match[str]) -> bool:
    """As in "GM: I pocket the key", or with the words below. A name above them is only a greeting."""
    close, below = found["close"].strip(), found.string[found.end("close") : found.end("close") + 2000]
    is_heading = close == ":" or not _REFEREE.isdisjoint(words(found["words"]))
    covered = _SAID.match(below.lstrip("\n") if is_heading else below)
    if not (covered and _opens_an_aside(found)):
        return False
    said = re.split(r"[)\]}]", covered[0])[0] if found["open"] else covered[0]
    sentences = re.split(r"(?<=[.!?])\s+", said.replace("?\n", "?\0").partition("\0")[0])
    labelled = close != "," and not sentences[0].rstrip(")]*_ ").endswith("?")
    return any(_is_a_deed(each, labelled) for each in sentences)


def _opens_an_aside(found: re.Match[str]) -> bool:
    """A name with a comma, or alone on its line, does so only outside a sentence."""
    return found["close"].strip() in tuple(":-–—") or _starts_a_line(found) or _is_out_of_story(found)


def _is_out_of_story(found: re.Match[str]) -> bool:
    before = found.string[max(0, found.start() - 8) : found.start()] + found[0]
    return bool(found["open"]) or not {"ooc", "ps"}.isdisjoint(words(before))


def _is_a_deed(sentence: str, labelled: bool) -> bool:
    if not words(sentence) or sentence.rstrip(")]*_ \n").endswith("?"):
        return False
    return bool(_DEED.search(sentence)) or (labelled and not _TABLE_TALK.search(sentence))


def _starts_a_line(found: re.Match[str]) -> bool:
    return found.start() == 0 or found.string[found.start() - 1] == "\n"


def _in_brackets(said: set[str], close: str, names: Names) -> bool:
    if said & _REFEREE:
        return not names.by_referee
    return bool(said & _SECRET) or "aside" in said or (close == ":" and "to" in said)


def _is_set_off(found: re.Match[str]) -> bool:
    """Neither a clause nor a sentence of one word."""
    close = found["close"].strip()
    if close == "," or (found["words"] + close).endswith((".", "!")):
        return False
    return bool(found["open"]) or _starts_a_line(found) or close == ":"


def _asks_for_secrecy(said: set[str], close: str, names: Names) -> bool:
    if "aside" in said and close in tuple(":-–—") and (said & _TOWARD or not said & names.others):
        return True
    if not said & names.others:
        return bool(said & _SECRET) or said >= {"eyes", "only"}
    narrows = said & {*_SECRET, "just", "note"}
    return "only" in said or bool(narrows and said & _TOWARD)  # "Private Jones" is a soldier
