"""The habits of each kind of list and forum, from config/gateways.toml."""

import re
from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct


class Place(Struct, frozen=True, forbid_unknown_fields=True):
    """Where a mail holds some fact: the pattern's first group in a header. `from` is the name in From."""

    header: str
    pattern: str = "(.+)"


class Habits(Struct, frozen=True, forbid_unknown_fields=True):
    required: tuple[str, ...]  # keys of the config
    defaults: dict[str, str | int] = {}
    known_by: Place | None = None
    forum: bool = False
    echoes: bool = False  # as shipped, it mails a member's post back to them
    takes_automatic_mail: bool = False  # others drop or refuse a post marked Auto-Submitted

    # Reading a forum's mail.
    author: Place | None = None
    author_in_footer: str = ""  # a pattern for a line there, if the headers name nobody
    number: tuple[Place, ...] = ()  # the topic's
    private: Place | None = None  # marks a private message
    topic_url: str = ""  # a pattern for the number in a topic's web address
    titles: bool = False  # a topic may be given by its title
    opening: str = ""  # a pattern for the lines above the post
    attribution: str = ""  # a pattern for the line above a quote
    footer_rule: str = ""  # a pattern for the line that opens the footer
    footer_is_optional: bool = False  # so that line may be the author's own

    # Posting to a forum.
    subject_mark: str = ""  # puts a post in its topic, even if it answers no mail
    key_works_once: bool = False  # each of its mails can be answered by one post
    keeps_lines: bool = False  # unasked, so that Markdown's own line break would double each
    reflows: bool = False  # it joins lines that no blank one parts

    def topic_named(self, said: str) -> str:
        """A topic's number, from that or its web address, or else its title. Empty if neither will do."""
        if found := re.fullmatch(r"#?0*([1-9][0-9]{0,11})", said) or self._in_url(said):
            return found[1]
        return said if self.titles and "://" not in said else ""

    def _in_url(self, said: str) -> re.Match[str] | None:
        return re.search(self.topic_url, said[:500]) if self.topic_url else None


@cache
def kinds() -> dict[str, Habits]:
    text = (files("pbem") / "config" / "gateways.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, Habits])
