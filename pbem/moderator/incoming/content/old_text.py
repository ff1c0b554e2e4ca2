"""What we have written before, by which a mail's old lines are told from its new ones.

Only letters and digits count, since quoting rewraps lines and changes their punctuation and styles.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice

from pbem.mail.compose import text_of
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.outgoing.packing import unpacked
from pbem.render.as_text import CLIP, as_text
from pbem.store.model.conversations import Audience
from pbem.store.model.mail import OUTBOX, OutgoingMail, SentMail
from pbem.store.model.people import Person
from pbem.store.model.story import StoryPost
from pbem.tags.skimming import unspaced, words_by_line

_RECENT, _CHARACTERS = 60, 200_000  # of mails or posts that count, so that history costs nothing
_SEARCHED = 2000  # entries, to find so many
_SURE, _SURE_OUT_OF_ORDER = 4, 7  # words running that nobody types again by chance
# What mail programs write in their own ways: addresses, and the names of pictures.
_VARIES = re.compile(
    r"https?://[^\s<>]*+|mailto:[^\s<>]*+|\[(?:image|cid):[^\]\n]{0,300}\]"
    rf"|<[^<>\n]{{1,150}}\.(?:png|jpe?g|gif)>|{CLIP} [^\n]{{1,150}}?\.\w{{2,5}}\b|_|\*|~"
)
_MAY_VARY = f":<{CLIP}_*~"
_NUMBER = re.compile(r"[\W_]{0,24}\d{1,4}[.)] ")
# Wrapping cuts long addresses and hashes.
_CUT_WORD = re.compile(r"\S{16}|(?=\w*\d)\w{6}|^(?=\S{4})[^\s\d/>]*+[\d/>]\S*+$")
_SENTENCE_END = re.compile(r"[.?!:…][\"”’')*_]*+\s*+")


def keys_of(text: str) -> list[str]:
    """For each line, each word with a space before it."""
    if present := [each for each in _MAY_VARY if each in text]:
        lines = text.split("\n")
        varying = {n for each in present for n, line in enumerate(lines) if each in line}
        for n in varying:
            lines[n] = _VARIES.sub("", lines[n])
        text = "\n".join(lines)
    return [f" {' '.join(said)}" if said else "" for said in words_by_line(text)]


def key_of(line: str) -> str:
    return "".join(keys_of(line))


class OldText:
    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = list(texts)
        keys = [key for text in self._texts for key in keys_of(text) if key]
        self._text, self._lines = "".join(keys) + " ", set(keys)
        self._cut = ""  # the end of the last line, if wrapping cut a word there
        self._at = 0  # where the last line that was found ended

    @cached_property
    def _unspaced(self) -> str:
        return unspaced("".join(self._texts))

    @cached_property
    def _items(self) -> set[str]:
        lines = "\n".join(self._texts).split("\n")
        return {f"{key_of(line[found.end() :])} " for line in lines if (found := _NUMBER.match(line))}

    def holds(self, line: str) -> bool:
        return f"{key_of(line)} " in self._text

    def rewind(self) -> None:
        self._at = 0

    def old_length(self, line: str, key: str, trusted: bool = False) -> int:
        """How much of the line is old. A quote's lines are given in order.

        A few words are old only where they go on from the last line, unless the line is `trusted`.
        """
        if self._follow(key, trusted):
            self._cut = ""
            return len(line)
        if self._is_cut(line) or self._is_renumbered(line):
            return len(line)
        ends = [found.end() for found in islice(_SENTENCE_END.finditer(line), 20)]
        return next((end for end in reversed(ends) if (part := key_of(line[:end])) and self._follow(part)), 0)

    def _is_cut(self, line: str) -> bool:
        cut = self._cut + "".join(line.split())
        found = bool(self._cut or _CUT_WORD.search(line)) and cut in self._unspaced
        self._cut = cut[-16:] if found else ""
        return found

    def _is_renumbered(self, line: str) -> bool:
        """Some programs number a quoted list afresh."""
        number = _NUMBER.match(line)
        return bool(number and f"{key_of(line[number.end() :])} " in self._items)

    def _follow(self, key: str, trusted: bool = False) -> bool:
        count, at = key.count(" "), self._at
        if not self._text.startswith(f"{key} ", at):
            at = self._text.find(f"{key} ", at) if trusted or count >= _SURE or key in self._lines else -1
        if at < 0 and count >= _SURE_OUT_OF_ORDER:
            at = self._text.find(f"{key} ")
        if at >= 0:
            self._at = at + len(key)
        return at >= 0


def text_sent(hosted: HostedGame, sent: SentMail) -> str:
    mail = hosted.store.find(f"{OUTBOX} {sent.token}", OutgoingMail)
    return text_of(unpacked(hosted.store, mail)) if mail else ""


def mailed_to(hosted: HostedGame, person: Person, with_questions: bool = True) -> list[str]:
    mails = islice(hosted.store.newest_first(OutgoingMail), _SEARCHED)
    theirs = (each for each in mails if person.address in each.recipients)
    kept = (each for each in theirs if with_questions or not _asks(hosted.sent(each.id)))
    return _recent(text_of(unpacked(hosted.store, each)) for each in kept)


def _asks(sent: SentMail | None) -> bool:
    return bool(sent and sent.questions)


def told_to(hosted: HostedGame, audience: Audience) -> list[str]:
    """The story that all of an audience have been shown."""
    posts = islice(hosted.store.newest_first(StoryPost), _SEARCHED)
    return _recent("\n".join(_texts(post)) for post in posts if post.audience.covers(audience))


def _texts(post: StoryPost) -> Iterator[str]:
    yield from (post.author, as_text(post.words))
    yield from (as_text(block.text) for section in post.sections for block in section)


def _recent(newest_first: Iterable[str]) -> list[str]:
    texts, room = [], _CHARACTERS
    for text in islice(newest_first, _RECENT):
        texts.append(text[:room])
        if (room := room - len(text)) <= 0:
            break
    return texts[::-1]
