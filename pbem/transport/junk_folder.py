"""Which folder a server files suspected spam in."""

from collections.abc import Sequence

Listed = tuple[Sequence[bytes], bytes | None, str]  # flags, the separator of levels, and the name

_NAMES = ("junk", "junk email", "junk e-mail", "junk mail", "spam", "bulk", "bulk mail")
_PARENTS: tuple[list[str], ...] = ([], ["inbox"], ["[gmail]"])


def among(folders: Sequence[Listed]) -> str:
    """The one marked so (RFC 6154), else one with a usual name, else none."""
    usual = ""
    for flags, separator, name in folders:
        marks = {flag.lower() for flag in flags}
        if marks & {b"\\noselect", b"\\nonexistent"}:
            continue
        if b"\\junk" in marks:
            return name
        *parents, last = name.lower().split((separator or b"/").decode())
        if last in _NAMES and parents in _PARENTS:
            usual = usual or name
    return usual
