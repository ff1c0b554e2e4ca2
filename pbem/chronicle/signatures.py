"""Leaving mail signatures out of the story. Words that may be part of a post stay."""

from collections import Counter
from collections.abc import Iterator, Mapping

from msgspec import structs

from pbem.store.model import styles
from pbem.store.model.story import Section, StoryPost
from pbem.tags.signatures import is_signature, signature_start, under_mark

_LONGEST = 1500  # characters, which a firm's disclaimer may need
_HABIT = 3  # posts that must end alike, before an ending with no mark counts as a signature
_SPOKEN = ("pose", "prose")


class Signatures:
    """Every post is given to `note` before any is given to `unsigned`.

    `writers` has the person's name for each byline that is a character's.
    """

    def __init__(self, writers: Mapping[str, str]) -> None:
        self._writers = writers
        self._posts: Counter[str] = Counter()
        self._endings: Counter[tuple[str, int]] = Counter()

    def note(self, post: StoryPost) -> None:
        self._posts[post.author] += 1
        seen = {hash(ending) for text in _texts(post) for ending in _endings(text)}
        self._endings.update((post.author, each) for each in seen)

    def unsigned(self, post: StoryPost) -> StoryPost:
        sections = (self._section(post.author, section) for section in post.sections)
        return structs.replace(
            post, words=self._text(post.author, post.words), sections=tuple(filter(None, sections))
        )

    def _section(self, author: str, section: Section) -> Section:
        blocks = (
            structs.replace(block, text=self._text(author, block.text)) if block.kind in _SPOKEN else block
            for block in section
        )
        return tuple(block for block in blocks if block.text)

    def _times(self, author: str, ending: str) -> int:
        return self._endings[author, hash(ending)]

    def _text(self, author: str, text: str) -> str:
        """Files outlive the signature above them, but for a picture that it always has."""
        marked, last = _marked(text), _last_paragraph(text)
        if marked and self._is_signature(author, marked):
            cut = marked
        elif last and self._times(author, _key(last)) >= max(_HABIT, self._posts[author] / 2):
            cut = last
        else:
            return text
        files = (
            file for file in styles.files_in(cut) if not file.inline or self._times(author, file.digest) < 2
        )
        return "\n".join((text.removesuffix(cut).rstrip(), *map(styles.file_mark, files))).strip("\n")

    def _is_signature(self, author: str, marked: str) -> bool:
        below = under_mark(styles.plain(marked))
        is_habit = self._times(author, _key(marked)) > 1
        return not below or is_habit or is_signature(below, self._writers.get(author, author))


def _texts(post: StoryPost) -> Iterator[str]:
    yield post.words
    yield from (block.text for section in post.sections for block in section if block.kind in _SPOKEN)


def _key(ending: str) -> str:
    return " ".join(styles.plain(ending).split())


def _endings(text: str) -> Iterator[str]:
    for ending in filter(None, (_marked(text), _last_paragraph(text))):
        yield _key(ending)
        yield from (file.digest for file in styles.files_in(ending))


def _marked(text: str) -> str:
    """From the line that opens as a signature does, if one is near the end."""
    start = text.rfind("\n", 0, max(0, len(text) - _LONGEST)) + 1
    lines = text[start:].split("\n")
    plain = "\n".join(map(styles.plain, lines))
    if (mark := signature_start(plain)) == len(plain):
        return ""
    ending = "\n".join(lines[plain.count("\n", 0, mark) :])
    return "" if styles.QUOTE in ending else ending


def _last_paragraph(text: str) -> str:
    """With any files under it. A post's only paragraph is no signature."""
    paragraphs = text.split("\n\n")
    worded = [n for n, each in enumerate(paragraphs) if styles.plain(each).strip()]
    last = "\n\n".join(paragraphs[worded[-1] :]) if len(worded) > 1 else ""
    return last if len(last) <= _LONGEST else ""
