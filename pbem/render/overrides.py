"""The jobs that the worker does with a game's own templates. What they give is safe to use."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
from jinja2 import meta

from pbem.game.views.players import Remark, View
from pbem.render.templates import LAYOUTS, About, templates
from pbem.render.worker import Broken
from pbem.store.model.story import Section

PRIVATE_SUBJECT = "private_subject"
_GROWTH, _ALLOWANCE = 3, 50_000  # an override may write so many times what ours does, and so much more


def sections(folder: Path, about: About, view: View) -> list[Section]:
    theirs, ours = (templates(each).sections(about, view) for each in (folder, None))
    _compare(theirs, ours, blank=_blank(theirs) and not _blank(ours))
    if any(block.bar for section in theirs for block in section):  # its numbers may be any
        for markup in LAYOUTS:
            drawn, usual = (templates(None).lay_out(about, markup, each) for each in (theirs, ours))
            _compare(drawn, usual, blank=False)
    return theirs


def line(folder: Path, about: About, remark: Remark) -> str:
    theirs, ours = (templates(each).line(about, remark) for each in (folder, None))
    _compare(theirs, ours, blank=not theirs.strip())
    if remark.phrase == PRIVATE_SUBJECT and not (
        theirs.startswith("PRIVATE [") and remark.facts["key"] in theirs
    ):
        raise Broken('it must start with "PRIVATE [" and hold the key, by which a reply is kept private')
    return theirs


def lay_out(folder: Path, about: About, markup: str, parts: Sequence[Section]) -> str:
    theirs, ours = (templates(each).lay_out(about, markup, parts) for each in (folder, None))
    _compare(theirs, ours, blank=bool(ours.strip()) and not theirs.strip())
    return theirs


def _blank(parts: list[Section]) -> bool:
    return not any(block.kind != "subject" and block.text.strip() for section in parts for block in section)


def _compare(theirs: object, ours: object, blank: bool) -> None:
    """Encoding also refuses what could not be stored, such as a lone surrogate."""
    size, usual = (len(msgspec.msgpack.encode(each)) for each in (theirs, ours))
    if size > _GROWTH * usual + _ALLOWANCE:
        raise Broken(f"it writes {size:,} bytes where the built-in one writes {usual:,}")
    if blank:
        raise Broken("it writes nothing to show")


def included(folder: Path, name: str) -> list[str]:
    """Compiles a file, and gives the files that it names."""
    words = templates(folder).words
    words.get_template(name)
    source, _, _ = templates(folder).loader.get_source(words, name)
    return [each for each in meta.find_referenced_templates(words.parse(source)) if each]


def values_used(source: str) -> set[str]:
    """Compiles a phrase, and gives the names that it needs."""
    words = templates(None).words
    words.from_string(source)
    return meta.find_undeclared_variables(words.parse(source))
