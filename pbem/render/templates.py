"""A set of templates: ours, or a game's own in Jinja2's sandbox."""

import re
import tomllib
from collections.abc import MutableMapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined, pass_context
from msgspec import Struct

from pbem.game.views.players import Remark, View
from pbem.render.blocks import as_line, as_value, read_sections, shown
from pbem.render.filters import FILTERS, WordedFilters
from pbem.store.model.story import Section
from pbem.systems import all_systems

OURS = Path(str(files("pbem") / "templates"))
PHRASES = "phrases/*.toml"
LAYOUTS = {"text": "layout.txt", "html": "layout.html", "markdown": "layout.md", "bbcode": "layout.bbcode"}


class About(Struct, frozen=True):
    """What every template knows as `game`."""

    name: str
    title: str
    rules: str
    address: str
    timezone: str = "UTC"
    gateway: str = ""  # where posts go, if to a list or forum
    forum: bool = False
    off_the_boards: bool = False


@cache
def template_name(view: type[View]) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", view.__name__).lower() + ".j2"


def read_phrases(path: Path) -> dict[str, str]:
    return tomllib.loads(path.read_text("utf-8-sig"))


def system_folders() -> dict[str, Path]:
    """A template finds a file of its game's rule system as `game.rules ~ "/NAME"`."""
    return {system.name: OURS / system.templates for system in all_systems()}


def phrase_files(folder: Path, rules: str = "") -> list[str]:
    """By their paths within a folder of templates. Those for `rules` come last, and so win."""
    places = sorted(system_folders(), key=lambda name: name == rules)
    patterns = (PHRASES, *(f"{place}/{PHRASES}" for place in places))
    return [path.relative_to(folder).as_posix() for each in patterns for path in sorted(folder.glob(each))]


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Copying the usual ChainMap takes longer than rendering a short template."""
        return {**self.globals, **(d or {})}


def _sandbox() -> type[Environment]:
    from jinja2.sandbox import ImmutableSandboxedEnvironment  # only the worker needs it

    return ImmutableSandboxedEnvironment


class Templates:
    def __init__(self, folder: Path | None) -> None:
        self._own_folders = [folder] if folder else []
        systems = PrefixLoader({name: _loader(path) for name, path in system_folders().items()})
        self.loader = ChoiceLoader([_loader(*self._own_folders, OURS), systems])
        kind = _sandbox() if folder else _Environment
        options: dict[str, Any] = {
            "loader": self.loader,
            "undefined": StrictUndefined,
            "trim_blocks": True,
            "lstrip_blocks": True,
            "auto_reload": False,
        }
        self.words = kind(finalize=as_value, **options)
        self.layouts = kind(autoescape=lambda name: bool(name and name.endswith(".html")), **options)
        filters = FILTERS | WordedFilters(self._phrase_line).by_name()
        for system in all_systems():
            filters |= system.filters
        for environment in (self.words, self.layouts):
            environment.filters.update(filters)
        self.words.globals["rule_systems"] = tuple(system_folders())
        self.words.filters["said"] = pass_context(lambda context, remark: self._said(context["game"], remark))
        self._phrases: dict[str, dict[str, str]] = {}
        self._compile = cache(self.words.from_string)
        # Most of a mail's phrases were in the last one too. A game's own may use the filter `random`.
        self._render_small = self._render if folder else lru_cache(maxsize=64)(self._render)

    def load_the_usual(self, rules: str) -> None:
        """Compiling what a roll's mail needs takes as long as ten posts."""
        self.phrases(rules)
        for name in ("pose.j2", "working.j2", f"{rules}/words.j2"):
            self.words.get_template(name)
        for name in (LAYOUTS["text"], LAYOUTS["html"], "sections.html"):
            self.layouts.get_template(name)

    def sections(self, about: About, view: View) -> list[Section]:
        if isinstance(view, Remark):
            return read_sections(self._rendered(about, view))
        return read_sections(self.words.get_template(template_name(type(view))).render(view=view, game=about))

    def line(self, about: About, remark: Remark) -> str:
        """A phrase that is one line as it stands, such as a subject."""
        return as_line(self._rendered(about, remark))

    def lay_out(self, about: About, markup: str, sections: Sequence[Section]) -> str:
        layout = self.layouts.get_template(LAYOUTS[markup])
        return layout.render(sections=list(map(shown, sections)), game=about).strip("\n")

    def phrases(self, rules: str = "") -> dict[str, str]:
        """Those of every rule system are known, but where two share a name the game's own system has it."""
        if rules not in self._phrases:
            systems = sorted(system_folders().items(), key=lambda each: each[0] == rules)
            paths = [path for _, folder in [("", OURS), *systems] for path in sorted(folder.glob(PHRASES))]
            paths += [folder / name for folder in self._own_folders for name in phrase_files(folder, rules)]
            self._phrases[rules] = {name: text for path in paths for name, text in read_phrases(path).items()}
        return self._phrases[rules]

    def _rendered(self, about: About | None, remark: Remark) -> str:
        facts = {
            name: self._said(about, fact) if isinstance(fact, Remark) else fact
            for name, fact in remark.facts.items()
        }
        source = self.phrases(about.rules if about else "")[remark.phrase]
        is_small = all(
            type(each) is bool or (type(each) is str and len(each) < 200) for each in facts.values()
        )
        return (self._render_small if is_small else self._render)(source, about, *facts.items())

    def _render(self, source: str, about: About | None, *facts: tuple[str, object]) -> str:
        return self._compile(source).render(facts, game=about)

    def _said(self, about: About | None, remark: Remark) -> str:
        """A phrase's words, for use inside another template."""
        sections = read_sections(self._rendered(about, remark))
        return " ".join(block.text for section in sections for block in section if block.kind != "subject")

    def _phrase_line(self, about: About | None, phrase: str, **facts: object) -> str:
        """An imported macro has no `game`."""
        return as_line(self._rendered(about, Remark(phrase, facts)))


def _loader(*folders: Path) -> FileSystemLoader:
    return FileSystemLoader(folders, encoding="utf-8-sig")


@cache
def templates(folder: Path | None) -> Templates:
    return Templates(folder)
