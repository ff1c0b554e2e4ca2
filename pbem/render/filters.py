"""The filters that templates may use. Those that need words take them from phrases/filters.toml."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape

from pbem.render.as_forum import as_bbcode, as_markdown
from pbem.render.as_html import as_html
from pbem.render.escaping import bbcode, markdown

Say = Callable[..., str]  # renders a phrase: the game, the phrase's name, and its values by keyword

_HARD_WRAP = re.compile(r"\n(?<=[^\n]{55}\n)(?=\w)")
_UNITS = {"weeks": 604800, "days": 86400, "hours": 3600, "minutes": 60}


def paragraphs(text: str) -> Markup:
    """Lines that a mail program wrapped are joined again, or a phone would show them ragged."""
    return Markup(str(escape(_HARD_WRAP.sub(" ", text))).replace("\n", "<br>\n"))


def percent(chance: float) -> str:
    return f"{chance * 100:.1f}".removesuffix(".0") + "%"


class WordedFilters:
    def __init__(self, say: Say) -> None:
        self._say = say

    @pass_context
    def listed(self, context: Context, names: Iterable[object], last: str = "") -> str:
        names = [str(name) for name in names]
        if len(names) < 2:
            return "".join(names)
        return self._say(context.get("game"), "listed", names=names, last=last)

    @pass_context
    def purpose(self, context: Context, label: str, kind: str, named: bool) -> str:
        return label if named else self._say(context["game"], "purpose", label=label, kind=kind)

    @pass_context
    def when(self, context: Context, at: float) -> str:
        game = context["game"]
        local = datetime.fromtimestamp(at, ZoneInfo(game.timezone))
        date = {"weekday": local.isoweekday(), "day": local.day, "month": local.month}
        return self._say(game, "when", **date, time=f"{local:%H:%M}", zone=local.tzname())

    @pass_context
    def duration(self, context: Context, seconds: float) -> str:
        counts = {}
        for unit, length in _UNITS.items():
            count, seconds = divmod(seconds, length)
            counts[unit] = int(count)
        return self._say(context.get("game"), "duration", **counts, seconds=seconds)

    def by_name(self) -> dict[str, Callable[..., str]]:
        return {"listed": self.listed, "purpose": self.purpose, "when": self.when, "duration": self.duration}


FILTERS: dict[str, Callable[..., Any]] = {
    "markdown": markdown,
    "bbcode": bbcode,
    "as_html": as_html,
    "as_markdown": as_markdown,
    "as_bbcode": as_bbcode,
    "paragraphs": paragraphs,
    "percent": percent,
    "signed": lambda number: f"{number:+}",
    "dice": lambda faces: f"({', '.join(map(str, faces))})",
    "added": lambda number: f"{'-' if number < 0 else '+'} {abs(number)}",
    "prefixed": lambda text, prefix: prefix + text.replace("\n", f"\n{prefix}"),
}
