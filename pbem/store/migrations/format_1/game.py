"""A game: each entry of its journal, and its live state."""

from base64 import b64decode
from collections.abc import Iterable, Iterator

import msgspec

from pbem.store.migrations.format_1 import actions, mail, rulings, scenes
from pbem.store.migrations.format_1.people import Json, Roster
from pbem.store.migrations.format_1.queues import queue_entry
from pbem.store.migrations.format_1.runs import Runs
from pbem.store.migrations.format_1.troubles import trouble
from pbem.store.model.actions import ActionRecord
from pbem.store.model.entries import Entry
from pbem.store.model.game import Counters, Game, GameState, HouseValue
from pbem.store.model.mail import SignedContent
from pbem.store.model.results import Truth
from pbem.store.model.rulings import Text, TextId
from pbem.store.model.scenes import PastScene, Scene
from pbem.store.model.seeds import PublishedSeed, Seeds
from pbem.store.model.story import StoryPost


class GameMigration:
    def __init__(self, old: Json) -> None:
        self._old, self._game = old, old["game"]
        self._roster = Roster(self._game)
        self._runs = Runs(self._game.get("runs", {}), self._roster)
        self._private_rolls = scenes.PrivateRolls()

    def entries(self, old: Json) -> Iterable[Entry]:
        roster = self._roster
        match old["type"]:
            case "Letter":
                return mail.letter(old, roster)
            case "Rolled":
                action = actions.action(old["action"], roster, self._runs)
                self._private_rolls.note(action)
                return actions.source(old["action"]), ActionRecord(action)
        return (self._entry(old),)

    def _entry(self, old: Json) -> Entry:
        match old["type"]:
            case "Seen":
                return mail.seen(old, self._roster)
            case "Sealed":
                return SignedContent(old["content"], old["id"])
            case "Passages":
                return mail.passages(old, self._roster)
            case "Held":
                return mail.held(old)
            case "PastScene":
                return PastScene(self._scene(old["scene"]))
            case "Published":
                return msgspec.convert(old["revealed"], PublishedSeed)
            case "Told":
                return msgspec.convert(old | {"type": "StoryPost"}, StoryPost)
        return queue_entry(old)

    def finish(self) -> tuple[GameState, Iterable[Entry]]:
        old = self._old
        state = GameState(
            self._new_game(),
            secret=b64decode(old["secret"]),
            senders=mail.senders(old.get("senders", {})),
            table_mailed=old.get("table_mailed", 0),
            restored_at=old.get("restored_at", 0),
        )
        return state, self._long_parts()

    def _new_game(self) -> Game:
        old, roster, runs = self._game, self._roster, self._runs
        scene = self._scene(old.get("scene", {}))
        ruled = {id: rulings.ruling(each, roster, runs) for id, each in old.get("rulings", {}).items()}
        ready = {each["id"]: actions.action(each, roster, runs) for each in old.get("ready", ())}
        return Game(
            old["rules"],
            msgspec.convert(old["seeds"], Seeds),
            timezone=old.get("timezone", "UTC"),
            people=roster.people,
            characters=roster.characters,
            scenes={scene.number: scene},
            tasks={name: scenes.set_task(each, roster) for name, each in old.get("challenges", {}).items()},
            rulings=ruled,
            ready=ready,
            runs=runs.all(),
            truths=self._truths(),
            narration_owed=list(old.get("owed", ())),
            mishap_offers=list(old.get("offers", ())),
            offers_in_digest=old.get("offers_told", []),
            house=self._house(),
            configured_house=tuple(old.get("configured_house", ())),
            strangers=old.get("strangers", {}),
            troubles=list(filter(None, map(trouble, old.get("troubles", ())))),
            next_digest=old.get("next_digest", 0),
            counters=Counters(
                people=len(roster.people),
                characters=len(roster.characters),
                scenes=old.get("scenes", 0),
                declarations=old.get("serial", 0),
                public_numbers=old.get("public_count", 0),
                hidden_numbers=old.get("hidden_count", 0),
            ),
        )

    def _scene(self, old: Json) -> Scene:
        """The table had one thread, whatever the scene."""
        return scenes.scene(old, self._roster, actions.thread(self._game.get("thread")), self._private_rolls)

    def _house(self) -> dict[str, HouseValue]:
        house, roster = dict(self._game.get("house", {})), self._roster
        if order := house.pop("order", None):
            house["order"] = tuple(
                roster.actor(name).id if roster.has_character(name) else name for name in order
            )
        return house

    def _truths(self) -> dict[str, dict[Truth, TextId]]:
        written = self._game.get("truths", {})
        return {task: {level: _truth_id(task, level) for level in written[task]} for task in written}

    def _long_parts(self) -> Iterator[Entry]:
        for ruling in self._game.get("rulings", {}).values():
            yield from rulings.long_parts(ruling)
        yield from map(actions.source, self._game.get("ready", ()))
        for task, texts in self._game.get("truths", {}).items():
            yield from (Text(_truth_id(task, level), text) for level, text in texts.items())


def _truth_id(task: str, level: str) -> TextId:
    return TextId(f"truth {level} {task}")
