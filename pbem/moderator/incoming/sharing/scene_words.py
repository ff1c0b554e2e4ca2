"""Words of the referee's shared mail that may be for a side scene: under its tag, or to one who is in it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from operator import attrgetter

from pbem.game.people import naming
from pbem.game.scenes.choosing import scene_with_meter
from pbem.game.scenes.in_play import same_name, side_scene_called
from pbem.moderator.incoming.sharing import conversation, secrets
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.game import Game
from pbem.store.model.people import Person
from pbem.store.model.scenes import Scene
from pbem.store.model.styles import Styled
from pbem.tags import commands as c
from pbem.tags.aside_readers import Aside
from pbem.tags.asides import until_resumed
from pbem.tags.edges import is_edge, with_asides
from pbem.tags.mistake import Mistake
from pbem.tags.read.scenes import read_scene
from pbem.tags.scan import Mark
from pbem.tags.signatures import own_length
from pbem.tags.signs import Names
from pbem.tags.worded_asides import spoken_to

_PARAGRAPH = re.compile(r"\S(?:[^\n]++|\n(?![ \t]*\n))*+")
_EVERYONE_THERE = re.compile(r"(?i)(?:everyone|all of you) (?!else)")


def for_side_scenes(post: ReadPost, asides: Sequence[Aside] = (), short: bool = False) -> list[Aside]:
    """Outside the blocks and these asides. They run on, or if `short` end with their first paragraph."""
    if not _may_have_some(post):
        return []
    text, found = post.mail.text.text, list[Aside]()
    for start, end, scene in _pieces(post, asides, short):
        if _only_leads_up(post, end, scene):
            continue
        if found and found[-1].scene == scene and not text[found[-1].end : start].strip():
            start = found.pop().start
        found.append(Aside(start, end, said=(start, end), scene=scene))
    return found


def _only_leads_up(post: ReadPost, end: int, scene: str) -> bool:
    """The words end above the tag that opens a scene, and that scene's own words have a block."""
    opens = (each for each in post.repeats.new if each.verb == "scene" and each.start >= end)
    has_block = any(same_name(scene, name) for name in post.reading.posted_to)
    is_new = not side_scene_called(post.mail.hosted.game, post.mail.author, scene)
    return has_block and is_new and any(opens)


def carry_over(written: ReadPost, kept: ReadPost) -> None:
    """Kept words have lost their tags, so marks are put where those began and ended a side scene's words."""
    text = Styled(kept.mail.text.text)
    for each in for_side_scenes(written):
        for paragraph in _PARAGRAPH.findall(written.mail.text.text, each.start, each.end):
            for at, name in zip(text.find(paragraph) or (), (each.scene, ""), strict=False):
                kept.repeats.new[Mark(at, at, "scene", name)] = ()


def _may_have_some(post: ReadPost) -> bool:
    mail = post.mail
    is_shared = mail.author.is_referee and post.conversation.audience.is_shared
    has_scene = mail.hosted.game.side_scenes or any(each.verb == "scene" for each in post.repeats.new)
    return bool(is_shared and has_scene and post.reading.blocks_sound and not mail.incoming.decision.is_split)


def _pieces(post: ReadPost, asides: Sequence[Aside], short: bool) -> Iterator[tuple[int, int, str]]:
    """Each paragraph and open roll that is for a side scene, with that scene's name."""
    text, names, scene = post.mail.text.text, conversation.names_for(post.mail), ""
    orders, casts = {each.tag: each for each in post.reading.orders}, _casts(post)
    rolls = set(map(attrgetter("tag"), filter(secrets.rolls_openly, post.reading.orders)))
    begun = ""  # a scene's first words are its own, however they open
    for start, end, mark in _stretches(post, asides):
        for paragraph in _PARAGRAPH.finditer(text, start, end):
            if called := spoken_to(paragraph[0], names):
                scene = _scene_of(casts, called, scene)
            elif scene == begun and _turns_to_all(paragraph[0], names):
                scene = ""
            if begun := scene:
                yield paragraph.start(), paragraph.start() + len(paragraph[0].rstrip()), scene
            scene *= not short
        scene = _after(post, mark, orders.get(mark.tag), scene)
        if scene and mark.tag in rolls:
            yield mark.start, mark.end, scene


def _turns_to_all(paragraph: str, names: Names) -> bool:
    """A mere "Everyone" may be everyone in the side scene."""
    return not (_EVERYONE_THERE.match(paragraph) or until_resumed(f"\n\n{paragraph}", names))


def _stretches(post: ReadPost, asides: Sequence[Aside]) -> Iterator[tuple[int, int, Mark]]:
    """Of the words outside the blocks, each with the mark that ends it."""
    text = post.mail.text
    tags = (each for each in post.repeats.new if not is_edge(each))
    marks = sorted((*with_asides(text.marks, asides), *tags), key=lambda each: (each.start, each.end))
    last = own_length(text.text, post.mail.author.name)
    at = depth = 0
    for mark in (*marks, Mark(last, last, "")):
        if not depth:
            yield at, min(mark.start, last), mark
        at, depth = mark.end, depth + is_edge(mark) * (-1 if mark.verb.startswith("/") else 1)


def _after(post: ReadPost, mark: Mark, order: c.Order | None, present: str) -> str:
    """The side scene that the words below this tag are likely in."""
    game, author, command = post.mail.hosted.game, post.mail.author, order and order.command
    if mark.verb == "scene":
        return _opened(post, mark)
    if isinstance(command, c.NextRound) and command.scene:
        return _if_smaller(post, side_scene_called(game, author, command.scene))
    if isinstance(command, c.SetMeter) and (
        scene := scene_with_meter(game, author, game.table_scene, command)
    ):
        return _if_smaller(post, scene)
    return "" if isinstance(command, c.EndScene | c.Share) else present


def _opened(post: ReadPost, mark: Mark) -> str:
    """A faulty tag counts too, since its mend will come without the words."""
    try:
        command = read_scene(mark.body, post.vocabulary)
    except Mistake:
        command = c.OpenScene(mark.body.partition(",")[0], members=mark.body.partition(" for ")[2])
    scene = side_scene_called(post.mail.hosted.game, post.mail.author, command.name)
    return _if_smaller(post, scene) if scene else command.name * command.casts


def _if_smaller(post: ReadPost, scene: Scene | None) -> str:
    """Its name, if the mail goes to people outside it."""
    audience = post.conversation.audience
    is_own = not scene or scene.audience.scene == audience.scene or scene.audience.covers(audience)
    return scene.name if scene and not is_own else ""


def _scene_of(casts: dict[str, frozenset[str]], called: set[str], present: str) -> str:
    """The side scene that holds all who are spoken to, unless the mail's own does."""
    holding = [name for name, members in casts.items() if called <= members]
    if present in holding or (present and present not in casts):
        return present
    return holding[-1] if holding else ""


def _casts(post: ReadPost) -> dict[str, frozenset[str]]:
    """The words that name each side scene's members once the mail is played. Its own scene has no name."""
    game, commands = post.mail.hosted.game, [each.command for each in post.reading.orders]
    ended = [each.scene for each in commands if isinstance(each, c.EndScene)]
    people: dict[str, list[Person]] = defaultdict(list)
    for scene in game.side_scenes:
        if not any(same_name(scene.name, name) for name in ended):
            people[_if_smaller(post, scene)] += map(game.people.__getitem__, scene.audience.people)
    for name, person in _joining(game, commands):
        people[name].append(person)
    return {name: conversation.names_of(post.mail, each) for name, each in people.items()}


def _joining(game: Game, commands: list[c.Command]) -> Iterator[tuple[str, Person]]:
    for command in commands:
        if isinstance(command, c.OpenScene):
            for name in naming.split_names(game, command.members or command.add):
                with suppress(Mistake):
                    yield command.name, naming.person_called(game, name)
