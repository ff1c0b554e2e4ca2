"""Which of the quoted lines that a post answers may go with it."""

import re
from functools import cached_property

from pbem.moderator.incoming.arriving.lineage import shared_audience
from pbem.moderator.incoming.content.old_text import OldText, key_of, mailed_to, text_sent, told_to
from pbem.moderator.incoming.stages import FromMember
from pbem.store.model import styles
from pbem.store.model.conversations import Audience
from pbem.store.model.mail import SentMail
from pbem.tokens import REMOVED

_EDGE = re.compile(r"\|(?: |$)")  # of a post's words, in our plain text
_CHARACTERS = 1200  # of one quote. What is answered stands at its end


class Quotes:
    def __init__(self, mail: FromMember) -> None:
        self._mail = mail
        self._seen: dict[Audience, OldText] = {}
        self.left_out: list[str] = []

    def shown_to(self, audience: Audience, text: str, stands_in: bool = False) -> str:
        """Words that `stand in` our private mail's own conversation may quote it without being told off."""
        return styles.QUOTED_LINES.sub(lambda quote: self._kept(quote[0], audience, stands_in), text)

    @cached_property
    def _parent(self) -> SentMail | None:
        parent = self._mail.lineage.parent
        return parent if isinstance(parent, SentMail) else None

    @cached_property
    def _parents_text(self) -> str:
        return text_sent(self._mail.hosted, self._parent) if self._parent else ""

    @cached_property
    def _answered(self) -> OldText:
        return OldText([self._parents_text if self._mail.lineage.answered else ""])

    def is_whole(self, quote: str) -> bool:
        """Whether it runs from the first line of the mail that is answered to the key in its last."""
        return REMOVED in quote and OldText([quote]).holds(self._parents_text.strip().partition("\n")[0])

    def _is_all_of_parent(self, quote: str) -> bool:
        """A shared mail has no key, but ends in its line about who got it."""
        lines = self._parents_text.strip().split("\n")
        if not self._parent or not (self._parent.note or shared_audience(self._parent)):
            return False
        return self.is_whole(quote) or all(
            key_of(each) and key_of(each) in key_of(quote) for each in (lines[0], lines[-1])
        )

    def _kept(self, quote: str, audience: Audience, stands_in: bool) -> str:
        quote = styles.replace_files(quote, lambda file: "").replace(styles.QUOTE, "")
        if self._is_all_of_parent(styles.plain(quote)):
            return ""  # the mail program put it there, and it may end in what is for its writer alone
        lines = self._trimmed(quote)
        if audience.is_table or any(id != self._mail.author.id for id in audience.people):
            lines = [line for line in lines if self._may_show(line, audience, stands_in)]
        return styles.quoted("\n".join(lines).strip("\n")) if any(map(key_of, lines)) else ""

    def _may_show(self, line: str, audience: Audience, stands_in: bool) -> bool:
        words = styles.plain(line)
        if self._seen_by(audience).holds(words):
            return True
        if not (stands_in and self._answered.holds(words)):
            self.left_out.append(line)
        return False

    @cached_property
    def _ending(self) -> OldText:
        closing = 2 if self._parent and self._parent.to and self._mail.author.is_referee else 1
        return OldText(self._parents_text.strip().split("\n\n")[-closing:])

    def _trimmed(self, quote: str) -> list[str]:
        """Without the name that heads a post, and the lines that end each mail of ours."""
        lines = [_EDGE.sub("", line, 1) if _EDGE.match(line) else line for line in quote.split("\n")]
        if self._parents_text.lstrip().startswith(f"{styles.plain(lines[0]).strip()}\n| "):
            del lines[0]
        lines = [line for line in lines if REMOVED not in line]
        while lines and self._ending.holds(styles.plain(lines[-1])):
            lines.pop()
        if len(text := "\n".join(lines)) <= _CHARACTERS:
            return lines
        return ["…", *(text[-_CHARACTERS:].split("\n")[1:] or lines[-1:])]

    def _seen_by(self, audience: Audience) -> OldText:
        if audience not in self._seen:
            hosted = self._mail.hosted
            texts = told_to(hosted, audience) + self._from_parent(audience)
            if len(audience.people) == 1:
                texts += mailed_to(hosted, hosted.game.people[audience.people[0]])
            self._seen[audience] = OldText(texts)
        return self._seen[audience]

    def _from_parent(self, audience: Audience) -> list[str]:
        """All of a shared mail. Of the referee's own, only the words that a player wrote in it."""
        parent = self._parent
        if parent and parent.other and audience.people == (parent.other.person,):
            return [parent.other.words]
        shared = parent and parent.to is None and parent.conversation
        return [self._parents_text] if shared and shared.audience.covers(audience) else []
