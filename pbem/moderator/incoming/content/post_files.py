"""Storing a proven mail's files, and marking each where it stood."""

import re

from msgspec import Struct, structs

from pbem import limits
from pbem.mail.files import MailFile, read_files
from pbem.mail.message import Zone
from pbem.moderator.incoming.stages import FromMember
from pbem.store.files import digest_of
from pbem.store.model import styles
from pbem.store.model.posts import File
from pbem.systems.reading import scanner
from pbem.tokens import TOKEN, without_keys


class PostFiles(Struct):
    placed: dict[int, File] = {}  # among the writer's words, by their numbers in the mail
    attached: list[File] = []
    unsure: list[File] = []  # they came with quoted or enclosed mail, or hold a reply key
    new: set[str] = set()  # the digests of those that the game had not met
    with_tags: list[str] = []  # the names of text files

    def add(self, number: int, file: File, text: str, placed: bool, old: bool) -> None:
        if old or TOKEN.search(text):
            self.unsure.append(file)
        elif placed:
            self.placed[number] = structs.replace(file, inline=True)
        else:
            self.attached.append(file)
        if text and not old and scanner().scan(text, 0):
            self.with_tags.append(file.name)

    def marked(self, text: str) -> str:
        def mark(part: re.Match[str]) -> str:
            file = self.placed.get(int(part[1]))
            return styles.file_mark(file) if file else ""

        return styles.PART.sub(mark, text)


def _numbers(text: str) -> set[int]:
    return set(map(int, styles.PART.findall(text)))


def store_files(mail: FromMember) -> PostFiles:
    found, stored = PostFiles(), mail.hosted.store.files
    if not (files := read_files(mail.incoming.mail)):
        return found
    own = _numbers(styles.QUOTED_LINES.sub("", mail.text.styled))
    quoted = _numbers("".join(each.styled for each in mail.stretches if each.zone is not Zone.NEW)) - own
    for n, each in enumerate(files):
        if each.is_emoji:
            continue
        content = each.content()
        if (digest := digest_of(content)) not in stored:
            found.new.add(digest)
        elif n in quoted and digest not in found.new:  # a reply sends the pictures of its quote again
            continue
        found.add(
            n, _stored(mail, each, content), _text(each, content), n in own, n in quoted or each.enclosed
        )
    return found


def _stored(mail: FromMember, file: MailFile, content: bytes) -> File:
    return File(
        without_keys(file.name), file.content_type, len(content), mail.hosted.store.files.add(content)
    )


def _text(file: MailFile, content: bytes) -> str:
    """As far as it takes to find a tag or a key, which are ASCII."""
    is_text = file.content_type.startswith("text/") or file.name.lower().endswith((".txt", ".md", ".eml"))
    return content[: limits.TEXT_BYTES].replace(b"\0", b"").decode(errors="ignore") if is_text else ""
