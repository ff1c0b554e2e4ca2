"""Readying a sound post's words to be passed on: their styles, their quotes and the files beside them.

Whatever has no certain audience is left out, and offered to its sender.
"""

from collections.abc import Callable, Container, Iterator

from msgspec import structs

from pbem.moderator.incoming.sharing import own_words
from pbem.moderator.incoming.sharing.parts import (
    OUTSIDE,
    Part,
    audience_of,
    homes_of_files,
    text_of_part,
    told,
)
from pbem.moderator.incoming.sharing.quoting import Quotes
from pbem.moderator.incoming.stages import LeftOut, ReadPost, paragraphs
from pbem.store.model import styles
from pbem.store.model.posts import BlockName, File, Paragraphs, Post, Tag
from pbem.store.model.questions import PostTheseWords
from pbem.systems.reading import scanner
from pbem.tags import commands as c
from pbem.tags.post import as_post, words_in, written_in


def share_out(post: ReadPost) -> None:
    if post.mail.shown:  # the list or forum has shown all of it
        _add(post, Paragraphs(styles.as_lines(post.reading.post.files)))
        post.left_out = LeftOut(post.left_out.words if scanner().scan(post.left_out.words, 0) else "")
        return
    _restyle(post)
    _check_quotes(post)
    homes = homes_of_files(post)
    moved = _take_files(post, homes)
    _place_files(post, homes)
    for file, words in moved.items():
        _add_beside(post, words, styles.file_mark(file))


def _retell(post: ReadPost, change: Callable[[c.Order, str], str]) -> None:
    for n, order in enumerate(post.reading.tags):
        if isinstance(order, c.Order) and (text := told(order)):
            field = "words" if isinstance(order.command, c.Rule) else "text"
            command = structs.replace(order.command, **{field: change(order, text)})
            post.reading.tags[n] = structs.replace(order, command=command)


def _restyle(post: ReadPost) -> None:
    """Answers and notes were read from plain words."""
    _retell(post, lambda order, text: text if order.tag else own_words.as_written(post, text))
    if post.unposted:
        written = own_words.as_written(post, words_in(post.unposted.post, ""))
        post.unposted = structs.replace(post.unposted, post=as_post(written))


def _check_quotes(post: ReadPost) -> None:
    quotes, reading = Quotes(post.mail), post.reading

    def checked(part: Paragraphs) -> Paragraphs:
        if styles.QUOTE not in part.text:
            return part
        return structs.replace(part, text=quotes.shown_to(audience_of(post, part), part.text, not part.block))

    parts = (checked(part) if isinstance(part, Paragraphs) else part for part in _without_orphans(post))
    reading.post = structs.replace(reading.post, parts=tuple(parts))
    _retell(post, lambda order, text: quotes.shown_to(audience_of(post, order), text, not order.tag))
    if kept := post.released:
        text = quotes.shown_to(kept.conversation.audience, written_in(kept.post, ""))
        post.released = structs.replace(kept, post=as_post(text))
    post.left_out.quotes = "\n".join(f"> {line}" for line in dict.fromkeys(quotes.left_out))


def _without_orphans(post: ReadPost) -> Iterator[Paragraphs | Tag]:
    """A quote that only an aside answers is no part of the post."""
    parts = post.reading.post.parts
    for part, below in zip(parts, (*parts[1:], None), strict=False):
        if isinstance(part, Paragraphs) and styles.QUOTE in part.text and _is_aside(below, part):
            last = list(styles.QUOTED_LINES.finditer(part.text))[-1]
            if styles.is_blank(part.text[last.end() :]):
                part = structs.replace(part, text=part.text[: last.start()])
        yield part


def _is_aside(part: Paragraphs | Tag | None, above: Paragraphs) -> bool:
    opens = isinstance(part, Tag) and part.text.lower().startswith(("[tell", "[private"))
    return opens and above.block != "private"


def _take_files(post: ReadPost, homes: dict[File, Part]) -> dict[File, Part]:
    """Out of where they are. Gives those that must now be put beside their words."""
    if not homes:
        return {}
    written = post.reading.post
    post.reading.post = Post(written.parts, tuple(each for each in written.files if each not in homes))
    _take_pictures(post, [file for file, part in homes.items() if part != OUTSIDE])
    return {file: part for file, part in homes.items() if file.digest not in text_of_part(post, part)}


def _take_pictures(post: ReadPost, files: list[File]) -> None:
    """From the words outside the blocks."""

    def unless_taken(file: File) -> str:
        return "" if file in files else styles.file_mark(file)

    parts = (
        structs.replace(part, text=styles.replace_files(part.text, unless_taken))
        if isinstance(part, Paragraphs) and not part.block
        else part
        for part in post.reading.post.parts
    )
    post.reading.post = structs.replace(post.reading.post, parts=tuple(parts))


def _add_beside(post: ReadPost, words: Part, file: str) -> None:
    if isinstance(words, Paragraphs):
        _add(post, structs.replace(words, text=file))
    else:
        _retell(
            post, lambda order, text: paragraphs(text, file) if order.passages == words.passages else text
        )


def _place_files(post: ReadPost, placed: Container[File]) -> None:
    """An attachment goes with the post's words if they have one audience. Otherwise its sender is asked."""
    attached, blocks = styles.as_lines(post.reading.post.files), _blocks_with_words(post)
    tells = set(filter(None, map(told, post.reading.orders)))
    if post.mail.author.is_referee or (tells and not blocks):
        _place_among_several(post, attached, blocks, len(blocks) + len(tells) + bool(post.unposted))
    elif tells or ("private", "") in blocks:
        _keep_for_referee(post, attached, placed)
    else:
        _add(post, Paragraphs(attached, *next(iter(blocks), ("", ""))))
    _note_stranded_pictures(post)


def _place_among_several(
    post: ReadPost, attached: str, blocks: list[tuple[BlockName, str]], audiences: int
) -> None:
    if attached and audiences == 1:
        _add_to_only_words(post, attached, blocks)
    elif post.spoken and not audiences:
        _add(post, Paragraphs(attached))
    else:
        post.left_out.files += post.reading.post.files


def _blocks_with_words(post: ReadPost) -> list[tuple[BlockName, str]]:
    """Those that go to someone, and any private one."""
    written = post.reading.post
    places = dict.fromkeys((part.block, part.scene) for part in written.parts if isinstance(part, Paragraphs))
    outside_goes = post.spoken or not post.mail.author.is_referee
    return [
        (block, scene)
        for block, scene in places
        if block or (outside_goes and own_words.says_something(post, written_in(written, "")))
    ]


def _add(post: ReadPost, files: Paragraphs) -> None:
    if not files.text:
        return
    written = post.reading.post
    post.reading.post = Post((*written.parts, structs.replace(files, text=f"\n\n{files.text}")))
    if post.unposted and not files.block:
        post.unposted = with_more(post.unposted, files.text)


def with_more(kept: PostTheseWords, text: str) -> PostTheseWords:
    return structs.replace(kept, post=as_post(paragraphs(written_in(kept.post, ""), text)))


def _add_to_only_words(post: ReadPost, files: str, blocks: list[tuple[BlockName, str]]) -> None:
    if blocks and blocks[0][0] == "private":
        post.left_out.files += post.reading.post.files
    elif blocks:
        _add(post, Paragraphs(files, *blocks[0]))
    elif post.unposted:
        post.unposted = with_more(post.unposted, files)
    else:
        _retell(post, lambda order, text: paragraphs(text, files))


def _keep_for_referee(post: ReadPost, attached: str, placed: Container[File]) -> None:
    """Apple Mail puts an attachment among the words, so a picture's place there proves nothing either."""
    if not post.spoken:
        _add(post, Paragraphs(attached))
        return
    written = post.reading.post
    files = [
        each for each in (*styles.files_in(written_in(written, "")), *written.files) if each not in placed
    ]
    _take_pictures(post, files)
    post.reading.post = Post(post.reading.post.parts)
    _add(post, Paragraphs(styles.as_lines(files), "private"))
    post.left_out.files += files
    post.left_out.referee_has_files = bool(files)


def _note_stranded_pictures(post: ReadPost) -> None:
    """Those among a referee's words that go to nobody. One that came before is a signature's."""
    if post.spoken or not post.mail.author.is_referee:
        return
    going = "".join(map(told, post.reading.orders)) + (
        written_in(post.unposted.post, "") if post.unposted else ""
    )
    pictures = styles.files_in(written_in(post.reading.post, ""))
    post.left_out.files += [
        each for each in pictures if each.digest not in going and each.digest in post.left_out.new
    ]
