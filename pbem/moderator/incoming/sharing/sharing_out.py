"""Readying a sound post's words to be passed on: their styles, their quotes and the files beside them.

Whatever has no certain audience is left out, and offered to its sender.
"""

import re
from collections.abc import Callable
from contextlib import suppress

from msgspec import structs

from pbem.game.people import naming
from pbem.game.scenes.in_play import side_scene_called
from pbem.moderator.incoming.sharing import own_words
from pbem.moderator.incoming.sharing.quoting import Quotes
from pbem.moderator.incoming.stages import LeftOut, ReadPost, paragraphs
from pbem.store.model import styles
from pbem.store.model.conversations import TABLE, Audience, in_private
from pbem.store.model.posts import BlockName, File, Paragraphs, Post
from pbem.store.model.questions import PostTheseWords
from pbem.systems.reading import scanner
from pbem.tags import commands as c
from pbem.tags.mistake import Mistake
from pbem.tags.post import as_post, words_in, written_in


def share_out(post: ReadPost) -> None:
    if post.mail.shown:  # the list or forum has shown all of it
        _add(post, Paragraphs(styles.as_lines(post.reading.post.files)))
        post.left_out = LeftOut(post.left_out.words if scanner().scan(post.left_out.words, 0) else "")
        return
    _restyle(post)
    _check_quotes(post)
    named = _take_named_files(post)
    _place_files(post)
    for file, words in named.items():
        _add_beside(post, words, styles.file_mark(file))


def _told(order: object) -> str:
    """The words that an order passes to players."""
    command = order.command if isinstance(order, c.Order) else None
    if isinstance(command, c.Tell | c.WriteTruth):
        return command.text
    return command.words if isinstance(command, c.Rule) else ""


def _retell(post: ReadPost, change: Callable[[c.Order, str], str]) -> None:
    for n, order in enumerate(post.reading.tags):
        if isinstance(order, c.Order) and (text := _told(order)):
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
        return structs.replace(part, text=quotes.shown_to(_audience(post, part), part.text, not part.block))

    parts = (checked(part) if isinstance(part, Paragraphs) else part for part in reading.post.parts)
    reading.post = structs.replace(reading.post, parts=tuple(parts))
    _retell(post, lambda order, text: quotes.shown_to(_listeners(post, order), text, not order.tag))
    if kept := post.released:
        text = quotes.shown_to(kept.conversation.audience, written_in(kept.post, ""))
        post.released = structs.replace(kept, post=as_post(text))
    post.left_out.quotes = "\n".join(f"> {line}" for line in dict.fromkeys(quotes.left_out))


def _audience(post: ReadPost, part: Paragraphs) -> Audience:
    if part.block == "private":
        return in_private(post.mail.author)
    if not part.block:
        return post.conversation.audience
    scene = side_scene_called(post.mail.hosted.game, post.mail.author, part.scene) if part.scene else None
    return scene.audience if scene else TABLE


def _listeners(post: ReadPost, order: c.Order) -> Audience:
    """The table, where no narrower audience is certain."""
    game = post.mail.hosted.game
    if isinstance(order.command, c.Tell):
        with suppress(Mistake):
            names = naming.split_names(game, order.command.whom)
            return in_private(post.mail.author, *(naming.person_called(game, name) for name in names))
    answered = post.mail.lineage.answered
    if (
        isinstance(order.command, c.Rule)
        and answered
        and answered.other
        and order.command.id in answered.about
    ):
        return in_private(game.people[answered.other.person])
    return TABLE


def _take_named_files(post: ReadPost) -> dict[File, Paragraphs | c.Order]:
    """The attachments that only one audience's words name, each with those words."""
    written = post.reading.post
    found = {file: words for file in written.files if (words := _naming(post, file))}
    if found:
        post.reading.post = structs.replace(
            written, files=tuple(each for each in written.files if each not in found)
        )
    return found


def _naming(post: ReadPost, file: File) -> Paragraphs | c.Order | None:
    parts = (each for each in post.reading.post.parts if isinstance(each, Paragraphs))
    places = {Paragraphs("", each.block, each.scene) for each in parts if _names(each.text, file)}
    found: list[Paragraphs | c.Order] = [
        *places,
        *(each for each in post.reading.orders if _names(_told(each), file)),
    ]
    return found[0] if len(found) == 1 and _has_listeners(post, found[0]) else None


def _names(text: str, file: File) -> bool:
    whole_name = rf"(?i)(?<![\w.-]){re.escape(file.name)}(?![\w-])"
    return (
        "." in file.name
        and file.name.lower() in text.lower()
        and bool(re.search(whole_name, styles.plain(text)))
    )


def _has_listeners(post: ReadPost, words: Paragraphs | c.Order) -> bool:
    if isinstance(words, c.Order):
        return bool(words.tag)
    return words.block == "post" or (not post.mail.author.is_referee if words.block else post.spoken)


def _add_beside(post: ReadPost, words: Paragraphs | c.Order, file: str) -> None:
    if isinstance(words, Paragraphs):
        _add(post, structs.replace(words, text=file))
    else:
        _retell(
            post, lambda order, text: paragraphs(text, file) if order.passages == words.passages else text
        )


def _place_files(post: ReadPost) -> None:
    """An attachment goes with the post's words if they have one audience. Otherwise its sender is asked."""
    attached, blocks = styles.as_lines(post.reading.post.files), _blocks_with_words(post)
    told = set(filter(None, map(_told, post.reading.orders)))
    if post.mail.author.is_referee or (told and not blocks):
        _place_among_several(post, attached, blocks, len(blocks) + len(told) + bool(post.unposted))
    elif told or ("private", "") in blocks:
        _keep_for_referee(post, attached)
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


def _keep_for_referee(post: ReadPost, attached: str) -> None:
    """Apple Mail puts an attachment among the words, so a picture's place there proves nothing either."""
    if not post.spoken:
        _add(post, Paragraphs(attached))
        return
    written = post.reading.post
    files = [*styles.files_in(written_in(written, "")), *written.files]
    parts = (
        structs.replace(part, text=styles.FILE.sub("", part.text))
        if isinstance(part, Paragraphs) and not part.block
        else part
        for part in written.parts
    )
    post.reading.post = Post(tuple(parts))
    _add(post, Paragraphs(styles.as_lines(files), "private"))
    post.left_out.files += files
    post.left_out.referee_has_files = bool(files)


def _note_stranded_pictures(post: ReadPost) -> None:
    """Those among a referee's words that go to nobody. One that came before is a signature's."""
    if post.spoken or not post.mail.author.is_referee:
        return
    going = "".join(map(_told, post.reading.orders)) + (
        written_in(post.unposted.post, "") if post.unposted else ""
    )
    pictures = styles.files_in(written_in(post.reading.post, ""))
    post.left_out.files += [
        each for each in pictures if each.digest not in going and each.digest in post.left_out.new
    ]
