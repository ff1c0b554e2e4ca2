"""What can be found wrong with the games before any mail comes."""

import filecmp
from collections.abc import Callable, Collection, Iterator
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from tomllib import TOMLDecodeError

from pbem.daemon.sample_game import sample_views
from pbem.errors import UsageError
from pbem.game.views.players import Remark, View
from pbem.moderator.configuring import house_rules
from pbem.render import overrides
from pbem.render.renderer import source_of
from pbem.render.templates import LAYOUTS, OURS, About, phrase_files, read_phrases, system_folders, templates
from pbem.render.worker import WORKER, Broken
from pbem.settings.schema import Settings


def faults(settings: Settings) -> list[str]:
    """Each is a sentence that says where to mend it."""
    found: list[str] = []
    samples: dict[str, list[View]] = {}
    tried: set[tuple[Path, str]] = set()
    WORKER.close()  # it may know an older state of the files
    for game in settings.games.values():
        try:
            house_rules(game)
        except UsageError as error:
            found.append(str(error))
        if not (folder := game.templates) or (folder, game.rules) in tried:
            continue
        tried.add((folder, game.rules))
        if not folder.is_dir():
            found.append(
                f"games.{game.name}.templates: there is no folder {folder}; make it, or drop the key."
            )
            continue
        if game.rules not in samples:
            samples[game.rules] = sample_views(settings, game)
        about = About(
            game.name, game.title, game.rules, settings.mailboxes[game.mailbox].address, game.timezone
        )
        broken = dict((*_files(folder), *_phrases(folder, game.rules)))
        _render(folder, about, samples[game.rules], broken)
        found += [f"{name} in {folder}: {why.rstrip('.')}." for name, why in broken.items()]
    return list(dict.fromkeys(found))


def _unknown(name: str, known: Collection[str]) -> str:
    near = get_close_matches(name, known, n=1)
    mend = f"rename it {near[0]}, or remove it" if near else f"the built-in ones are in {OURS}"
    return f"pbem uses nothing of that name; {mend}"


def _names(folder: Path) -> set[str]:
    """Less what editors and version control leave about."""
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        path.as_posix()
        for path in paths
        if not any(part.startswith((".", "#")) or part.endswith("~") for part in path.parts)
    }


def _built_in_names() -> frozenset[str]:
    of_systems = (f"{rules}/{name}" for rules, folder in system_folders().items() for name in _names(folder))
    return frozenset((*_names(OURS), *of_systems))


def _files(folder: Path) -> Iterator[tuple[str, str]]:
    names, ours = _names(folder), _built_in_names()
    pages = {name for name in names & ours if name.startswith("chronicle/")}
    for name in sorted(pages):
        if not filecmp.cmp(folder / name, OURS / name, shallow=False):
            yield name, "the chronicle's pages cannot be overridden; remove it"
    yield from _templates(folder, names - pages - set(phrase_files(folder)), ours)


def _templates(folder: Path, names: set[str], ours: frozenset[str]) -> Iterator[tuple[str, str]]:
    used = sorted(names & ours)
    for name in used:  # which grows
        try:
            included = WORKER.run(overrides.included, folder, name)
        except Broken as broken:
            yield name, str(broken)
            continue
        used += sorted(names.intersection(included).difference(used))
        if missing := sorted(set(included) - names - ours):
            yield name, f"it includes {missing[0]}, which is not there"
    for name in sorted(names.difference(used)):
        yield name, _unknown(name, ours)


def _phrases(folder: Path, rules: str) -> Iterator[tuple[str, str]]:
    ours = templates(None).phrases(rules)
    for file in phrase_files(folder):
        try:
            phrases = read_phrases(folder / file)
        except (OSError, TOMLDecodeError, UnicodeError) as error:
            yield file, f"it cannot be read as TOML in UTF-8 ({error})"
            continue
        for name, text in phrases.items():
            if why := _phrase(text, ours[name]) if name in ours else _unknown(name, ours):
                yield f"phrase {name}", why


def _phrase(text: object, ours: str) -> str:
    if not isinstance(text, str):
        return "it must be text in quotes"
    given = overrides.values_used(ours) | {"game"}
    try:
        if lacking := WORKER.run(overrides.values_used, text) - given:
            return f"it has no value {min(lacking)}, only {', '.join(sorted(given))}"
    except Broken as broken:
        return str(broken)
    return ""


def _job_for(view: View) -> Callable[..., object]:
    is_private_subject = isinstance(view, Remark) and view.phrase == overrides.PRIVATE_SUBJECT
    return overrides.line if is_private_subject else overrides.sections


def _render(folder: Path, about: About, views: list[View], broken: dict[str, str]) -> None:
    """Adds what shows only in use. One fault is named once, though it may show in many templates."""
    if broken.keys() & phrase_files(folder):
        return  # every phrase would fail

    @cache
    def included(name: str) -> list[str]:
        return WORKER.run(overrides.included, folder, name) if (OURS / name).exists() else []

    def attempt(name: str, job: Callable[..., object], *arguments: object) -> None:
        try:
            if name not in broken and not broken.keys() & included(name):
                WORKER.run(job, folder, about, *arguments)
        except Broken as error:
            if not (error.detail and str(error) in broken.values()):
                broken[name] = str(error)

    for view in sorted(views, key=lambda view: not (folder / source_of(view)).exists()):
        attempt(source_of(view), _job_for(view), view)
    sections = [section for view in views for section in templates(None).sections(about, view)]
    for markup, name in LAYOUTS.items():
        attempt(name, overrides.lay_out, markup, sections)
