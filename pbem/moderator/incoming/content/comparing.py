"""Comparing what looks quoted with what we wrote, to find the writer's own words in it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from itertools import groupby, islice, takewhile, zip_longest

from msgspec import Struct

from pbem import limits
from pbem.mail.message import Mail, Stretch, Zone
from pbem.mail.quotes.additions import added_by_programs, is_forward
from pbem.mail.quotes.words import MAY_BE_DATED
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.incoming.content.new_text import is_only_signature
from pbem.moderator.incoming.content.old_text import OldText, key_of, keys_of, mailed_to, text_sent, told_to
from pbem.moderator.incoming.sharing import private_words
from pbem.store.model import styles
from pbem.store.model.conversations import in_private
from pbem.store.model.mail import SeenMail, SentMail
from pbem.store.model.people import Person
from pbem.systems.reading import scanner
from pbem.tags.mentions import between
from pbem.tags.signatures import opens_with_name, without_signature
from pbem.tags.skimming import words

_TELLING_WORDS = 4
_POINTER_WORDS = 12
_POINTER = re.compile(
    r"(?i)\b(?:(?:answers?|repl(?:y|ies)|responses?|comments?|see|notes?|mine)\b.{0,30}"
    r"\b(?:below|in-?line|in (?:red|blue|bold|caps|the text)|interspersed|interleaved)"
    r"|^\W*(?:below|in-?line)\W*$)"
)
_SIGNATURE_LINES = 6


class Compared(Struct, frozen=True):
    stretches: tuple[Stretch, ...]
    unsure: str = ""  # styled words that may be the writer's own, and are not passed on unasked


class _Line(Struct, frozen=True):
    zone: Zone
    styled: str
    words: int = 0  # how many, once it has been compared


def compare(
    hosted: HostedGame,
    mail: Mail,
    stretches: tuple[Stretch, ...],
    author: Person,
    parent: SentMail | SeenMail | None,
    was_kept: bool,
) -> Compared:
    """Our question about a mail that `was_kept` shows its words, and must not make them look old."""
    if not quoted_lines(stretches):
        return Compared(stretches)
    return _Comparison(hosted, mail, stretches, author, parent, was_kept).result()


def quoted_lines(stretches: Sequence[Stretch]) -> int:
    return sum(each.text.count("\n") + 1 for each in stretches if each.zone in (Zone.QUOTED, Zone.UNMARKED))


@dataclass
class _Comparison:
    _hosted: HostedGame
    _mail: Mail
    _stretches: tuple[Stretch, ...]
    _author: Person
    _parent: SentMail | SeenMail | None
    _was_kept: bool
    _unsure: list[str] = field(default_factory=list)
    _own: set[int] = field(default_factory=set)  # the stretches under a bare attribution that are new

    @cached_property
    def _ours(self) -> str:
        return text_sent(self._hosted, self._parent) if isinstance(self._parent, SentMail) else ""

    @cached_property
    def _answered(self) -> OldText:
        return OldText([self._ours])

    @cached_property
    def _recent(self) -> OldText:
        hosted, author = self._hosted, self._author
        mailed = mailed_to(hosted, author, with_questions=not self._was_kept)
        return OldText([self._ours, *mailed, *told_to(hosted, in_private(author))])

    @cached_property
    def _points_inside(self) -> bool:
        """Whether nothing outside the quote could be the post."""
        new = [each for each in self._stretches if each.zone is Zone.NEW]
        if any(styles.PART.search(each.styled) or scanner().scan(each.text, 0) for each in new):
            return False
        typed = " ".join(without_signature(each.text) for each in new)
        pointer = len(words(typed[:500])) <= _POINTER_WORDS and _POINTER.search(typed[:500])
        return bool(pointer) or is_only_signature(typed, self._author.name)

    def result(self) -> Compared:
        lines: list[_Line] = []
        changed, room = False, limits.COMPARED_LINES
        for n, stretch in enumerate(self._stretches):
            length = quoted_lines([stretch])
            found = self._judge(n) if length and room > 0 else None
            room -= length
            if found and found[0].zone is Zone.NEW and self._follows_prose_header(n):
                lines[-1] = _Line(Zone.NEW, lines[-1].styled)
            lines += found or [_Line(stretch.zone, stretch.styled)]
            changed |= bool(found)
        return Compared(tuple(_stretches(lines)) if changed else self._stretches, "\n\n".join(self._unsure))

    def _follows_prose_header(self, n: int) -> bool:
        """ "Voss wrote:" may be part of the story. A mail program adds a date or an address."""
        above = self._stretches[n - 1]
        return (
            bool(n)
            and above.zone is Zone.HEADER
            and above.text.endswith(":")
            and not MAY_BE_DATED.search(above.text)
        )

    def _is_introduced(self, n: int) -> bool:
        stretch = self._stretches[n]
        under_header = n > 0 and self._stretches[n - 1].zone is Zone.HEADER
        if stretch.zone is Zone.UNMARKED or (
            under_header and not (self._ours and self._follows_prose_header(n))
        ):
            return True
        return 0 in added_by_programs(stretch.text.split("\n", 5)[:5])

    def _judge(self, n: int) -> list[_Line] | None:
        """The stretch's lines in their true zones, or None if it stays as it is."""
        introduced = self._is_introduced(n)
        forwarded = introduced and n > 0 and is_forward(self._mail, self._stretches[n - 1].text)
        if introduced and not (self._ours or forwarded or self._points_inside):
            return None
        return self._sorted(n, introduced, forwarded)

    def _sorted(self, n: int, introduced: bool, forwarded: bool) -> list[_Line] | None:
        stretch, lines = self._stretches[n], self._lines(n)
        new, old = _count(lines, Zone.NEW), _count(lines, Zone.QUOTED)
        if not introduced and not _count(lines, Zone.HEADER) and new > 4 * old:
            return self._own_words(n)
        if self._ours and not forwarded and self._has_only_attribution(n):
            self._own.add(n)
            return self._own_words(n)
        if self._ours and self._is_announced(n) and lines[0].zone is Zone.NEW:  # it runs on into a true quote
            count = len(list(takewhile(lambda line: line.zone is Zone.NEW, lines)))
            rest = "\n".join(stretch.styled.split("\n")[count:])
            return [*self._own_words(n, count), *(self._found(lines[count:]) or [_Line(stretch.zone, rest)])]
        return self._found(lines, forwarded)

    def _has_only_attribution(self, n: int) -> bool:
        """Its writer has cut the quote away, or all but some marked lines, and left the line above it."""
        header = self._stretches[0]
        is_attribution = header.zone is Zone.HEADER and header.text.endswith(":")
        goes_on = n == 1 or (n > 2 and n - 2 in self._own and self._stretches[n - 1].zone is Zone.QUOTED)
        is_bare = is_attribution and goes_on and self._stretches[n].zone is Zone.UNMARKED
        return is_bare and not self._repeats_ours(self._stretches[n])

    def _repeats_ours(self, stretch: Stretch) -> bool:
        """Among new words, a tag on its own line may only follow our example."""
        lines = _compared(stretch, self._answered)
        old = [styles.plain(line.styled) for line in lines if line.zone is Zone.QUOTED and line.words]
        are_tags = all(each.startswith("[") and each.endswith("]") for each in old)
        return bool(old) and not (are_tags and _count(lines, Zone.NEW) > 2 * _count(lines, Zone.QUOTED))

    def _lines(self, n: int) -> list[_Line]:
        """By the mail that is answered, or by other recent ones if they account for more."""
        stretch = self._stretches[n]
        answered = any(each.zone is Zone.NEW for each in self._stretches[n + 1 : n + 2])
        lines = _compared(stretch, self._answered, answered)
        if not _count(lines, Zone.NEW):
            return lines
        by_recent = _compared(stretch, self._recent, has_tags=not self._ours)
        return min(lines, by_recent, key=lambda each: _count(each, Zone.NEW))

    def _found(self, lines: list[_Line], forwarded: bool = False) -> list[_Line] | None:
        old = _count(lines, Zone.QUOTED)
        if _count(lines, Zone.NEW) and (old or forwarded or self._points_inside):
            return self._typed_inside(lines, sure=bool(old and self._ours) and not forwarded)
        return None

    def _is_announced(self, n: int) -> bool:
        above = self._stretches[n - 1]
        return (
            n > 0 and above.text.endswith(":") and (above.zone is Zone.NEW or self._follows_prose_header(n))
        )

    def _may_be_own(self, n: int, typed: str) -> bool:
        parent_known = self._parent is not None or not self._mail.references
        return parent_known or self._is_announced(n) or typed.startswith("From ")

    def _is_private(self, typed: str) -> bool:
        """Secrets are known again long after their mail is too old to compare with."""
        return private_words.audience_of(self._hosted, styles.plain(typed), self._author) is not None

    def _own_words(self, n: int, count: int | None = None) -> list[_Line]:
        """Lines with quote marks that quote nothing of ours: a screen, a letter, a speech."""
        stretch = self._stretches[n]
        marked = islice(zip_longest(stretch.marks, stretch.styled.split("\n"), fillvalue=""), count)
        typed = "\n".join(
            line if mark == ">" and line.startswith("From ") else mark + line for mark, line in marked
        )
        if self._is_private(typed):
            return [_Line(Zone.QUOTED, line) for line in stretch.styled.split("\n")[:count]]
        if self._ours or (self._may_be_own(n, typed) and not scanner().scan(stretch.text, 0)):
            return [_Line(Zone.NEW, typed)]
        self._unsure.append(typed)
        return [_Line(Zone.HEADER, stretch.styled)]

    def _typed_inside(self, lines: list[_Line], sure: bool) -> list[_Line] | None:
        typed = [line.styled for line in lines if line.zone is Zone.NEW]
        if is_only_signature(styles.plain("\n".join(typed)), self._author.name):
            return None
        if sure and self._points_inside:
            return lines
        if self._points_inside or not _is_signed_below(lines, self._author):
            self._unsure.append("\n".join(typed).strip())
        return None


def _is_signed_below(lines: list[_Line], author: Person) -> bool:
    """Some programs put the writer's signature under all that they quote."""
    filled = [line for line in lines if key_of(line.styled) and line.zone is not Zone.HEADER]
    new = [styles.plain(line.styled) for line in filled if line.zone is Zone.NEW]
    return all(line.zone is Zone.NEW for line in filled[-len(new) :]) and _is_signature(new, author)


def _is_signature(lines: list[str], author: Person) -> bool:
    text = "\n".join(lines)
    return (
        opens_with_name(text, author.name) and len(lines) <= _SIGNATURE_LINES and not scanner().scan(text, 0)
    )


def _count(lines: list[_Line], zone: Zone) -> int:
    return sum(line.words for line in lines if line.zone is zone)


def _compared(stretch: Stretch, old: OldText, answered: bool = False, has_tags: bool = False) -> list[_Line]:
    """A line without words stays with the one above it. Another's post `has_tags`, which the story lacks."""
    lines: list[_Line] = []
    texts, styleds = stretch.text.split("\n"), stretch.styled.split("\n")
    added = cache(lambda: added_by_programs(texts))  # most quotes have no line that needs it
    old.rewind()
    for n, (text, key, styled) in enumerate(
        zip(texts[: limits.COMPARED_LINES], keys_of(stretch.text), styleds, strict=False)
    ):
        length = old.old_length(text, key, trusted=answered and not n)
        if not key:
            lines.append(_Line(lines[-1].zone if lines else Zone.QUOTED, styled))
        elif length == len(text) or (has_tags and _is_old_but_for_tags(text, old)):
            lines.append(_Line(Zone.QUOTED, styled, key.count(" ")))
        elif n in added():
            lines.append(_Line(Zone.HEADER, styled, key.count(" ")))
        else:
            lines += _cut_in_two(styled, length) if length else [_Line(Zone.NEW, styled, key.count(" "))]
    return [*lines, *map(partial(_Line, Zone.QUOTED), styleds[limits.COMPARED_LINES :])]


def _is_old_but_for_tags(line: str, old: OldText) -> bool:
    pieces = between(line, scanner().scan(line))
    return len(words(" ".join(pieces))) >= _TELLING_WORDS and len(pieces) > 1 and all(map(old.holds, pieces))


def _cut_in_two(line: str, old_length: int) -> list[_Line]:
    whole = styles.Styled(line)
    pieces = {
        Zone.QUOTED: whole.cut(0, old_length).rstrip(),
        Zone.NEW: whole.cut(old_length, len(whole.plain)),
    }
    return [_Line(zone, text, key_of(styles.plain(text)).count(" ")) for zone, text in pieces.items()]


def _stretches(lines: Sequence[_Line]) -> Iterator[Stretch]:
    for zone, group in groupby(lines, lambda line: line.zone):
        styled = "\n".join(line.styled for line in group).strip("\n")
        if not styles.is_blank(styled):
            yield Stretch(zone, styles.plain(styled), styled)
