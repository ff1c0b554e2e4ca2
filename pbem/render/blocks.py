"""What a view's template writes: plain lines, of which a leading ".kind " says how each is shown.

Templates therefore hold words but no markup. The layouts add that, and escape every block, so neither a
player's text nor a game's own template can bring any in.
"""

from msgspec import Struct

from pbem.render.as_text import as_text
from pbem.store.model.story import Block, Section

KINDS = frozenset(("subject", "head", "good", "bad", "line", "small", "tag", "pose", "prose", "bar"))
NEWLINE = "\x1f"  # stands for a value's own line ends, so that no value can start a block


class ShownBlock(Struct, frozen=True):
    """A block as a layout gets it."""

    kind: str
    text: str  # with any styles as plain text shows them
    bar: tuple[str, int, int, int] | None
    styled: str  # for the filters as_html, as_markdown and as_bbcode


def shown(section: Section) -> list[ShownBlock]:
    return [ShownBlock(block.kind, as_text(block.text), block.bar, block.text) for block in section]


def as_value(value: object) -> object:
    return value.replace("\n", NEWLINE) if isinstance(value, str) else value


def read_sections(rendered: str) -> list[Section]:
    """Blank lines part the sections."""
    sections = (
        tuple(_block(line) for line in part.split("\n") if line.strip()) for part in rendered.split("\n\n")
    )
    return [section for section in sections if section]


def as_line(rendered: str) -> str:
    return as_text(rendered.strip("\n").replace(NEWLINE, "\n")).replace("\n", " ")


def _block(line: str) -> Block:
    word, _, text = line.strip(" ").partition(" ")
    if word[0] != "." or word[1:] not in KINDS:
        return Block("line", line.replace(NEWLINE, " ").strip())
    if word == ".bar":
        kind, value, low, high, name = text.split(" ", 4)
        return Block("bar", name, (kind, int(value), int(low), int(high)))
    return Block(word[1:], text.replace(NEWLINE, "\n" if word in (".pose", ".prose") else " "))
