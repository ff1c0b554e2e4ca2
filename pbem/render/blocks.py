"""What a view's template writes: plain lines, of which a leading ".kind " says how each is shown.

Templates therefore hold words but no markup. The layouts add that, and escape every block, so neither a
player's text nor a game's own template can bring any in.
"""

from pbem.store.model.story import Block, Section

KINDS = frozenset(("subject", "head", "good", "bad", "line", "small", "tag", "pose", "prose", "bar"))
NEWLINE = "\x1f"  # stands for a value's own line ends, so that no value can start a block


def as_value(value: object) -> object:
    return value.replace("\n", NEWLINE) if isinstance(value, str) else value


def read_sections(rendered: str) -> list[Section]:
    """Blank lines part the sections."""
    sections = (
        tuple(_block(line) for line in part.split("\n") if line.strip()) for part in rendered.split("\n\n")
    )
    return [section for section in sections if section]


def as_line(rendered: str) -> str:
    return rendered.strip("\n").replace("\n", " ").replace(NEWLINE, " ")


def _block(line: str) -> Block:
    word, _, text = line.strip(" ").partition(" ")
    if word[0] != "." or word[1:] not in KINDS:
        return Block("line", line.replace(NEWLINE, " ").strip())
    if word == ".bar":
        kind, value, low, high, name = text.split(" ", 4)
        return Block("bar", name, (kind, int(value), int(low), int(high)))
    return Block(word[1:], text.replace(NEWLINE, "\n" if word in (".pose", ".prose") else " "))
