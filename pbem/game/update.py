"""An update: all that follows from one post, or from one look at the clock.

It changes the game in place, and gathers who is to be told what, and what the journal is to keep.
"""

from collections.abc import Callable, Iterator
from hashlib import blake2b
from typing import Protocol, TypeVar

import msgspec
from msgspec import Struct, structs

from pbem.dice.derivation import Dice
from pbem.game.system import Situation, System
from pbem.game.views.players import View
from pbem.game.views.referee import Report
from pbem.store.model.actions import Action, ActionRecord, ActionSource, Number
from pbem.store.model.conversations import REFEREES, Audience, Conversation, Thread, alone
from pbem.store.model.entries import Entry
from pbem.store.model.game import Game
from pbem.store.model.mail import Passages, SentMail
from pbem.store.model.people import Person, PersonId
from pbem.store.model.rulings import Text, TextId
from pbem.store.model.scenes import PastScene, Scene, SealedPost
from pbem.tags.vocabulary import Vocabulary

E = TypeVar("E", bound=Entry)
DiceSource = Callable[[bytes, Action], Dice]  # from the seed that a roll uses


class Archive(Protocol):
    def find(self, key: str, kind: type[E], /) -> E | None: ...


class Forum(Struct, frozen=True):
    """What the config says of the game's forum."""

    topics: tuple[str, ...]
    topic_named: Callable[[str], str]


class Context(Struct, frozen=True):
    """What playing needs besides the game's state and the time."""

    system: System
    vocabulary: Vocabulary  # with none of the game's names in it
    archive: Archive
    dice: DiceSource
    forum: Forum | None = None


class Notice(Struct, frozen=True):
    audience: Audience
    view: View
    thread: Thread | None = None  # if it goes in a thread that its audience shares
    about: tuple[Number, ...] = ()  # what a bare answer to it would settle
    aside: bool = False  # it gives nothing away, and so may stand on a referee's copy of a shared mail
    place: str = ""  # of the tag that it follows from
    retold: bool = False  # it is from an earlier post, which has its own place in the story


class Leak(Exception):
    """A view for the referees was addressed to others. It is a bug, and undoes the whole update."""


class Update:
    def __init__(self, game: Game, context: Context, now: float, arrived: float | None = None) -> None:
        """`arrived` is the time by which turns are judged, if that is earlier than now."""
        self.game, self.context, self.system, self.now = game, context, context.system, now
        self.arrived = now if arrived is None else arrived
        self.notices: list[Notice] = []
        self.unmailed: list[Notice] = []  # private words that came in another way, for the story alone
        self.requested: list[Number] = []  # rulings that the referee is to be asked for
        self.poses: dict[Number, str] = {}  # whole, for the requests
        self.unsealed: list[tuple[Audience, SealedPost]] = []
        self.departed: list[Person] = []  # they still get this update's mail
        self.boards_changed: set[int] = set()  # by the referee, so the scene's audience is owed a look
        self.time_called: set[int] = set()  # scenes whose round the deadline or the referee has ended
        self.opening_scenes = list(game.scenes.values())
        self.side_scene = 0  # the one that this update's private mail is about, if any
        self._actions: dict[Number, Action] = {}
        self._sources: dict[int, ActionSource] = {}
        self._past_scenes: dict[int, Scene] = {}
        self._texts: dict[TextId, str] = {}
        self._entries: list[Entry] = []
        self._threads: dict[Audience, Thread] = {}  # in which each audience was last told something

    def at(self, scene: Scene) -> Situation:
        return Situation(self.game, scene, self.rolled)

    def action(self, id: Number) -> Action | None:
        """One that no longer waits."""
        if id in self._actions:
            return self._actions[id]
        record = self.context.archive.find(f"roll {id}", ActionRecord)
        return record.action if record else None

    def rolled(self, id: Number) -> Action:
        return self._actions.get(id) or self._stored(f"roll {id}", ActionRecord).action

    def just_ruled(self) -> list[Action]:
        return [each for each in (self._actions | self.game.ready).values() if each.ruled_at == self.now]

    def record(self, action: Action) -> Action:
        self._actions[action.id] = action
        return action

    def source(self, action: Action) -> ActionSource:
        return self._sources.get(action.serial) or self._stored(f"source {action.serial}", ActionSource)

    def record_source(self, source: ActionSource) -> None:
        self._sources[source.serial] = source

    def scene(self, number: int) -> Scene:
        """A scene that is about to be changed, in play or past."""
        if number not in self.game.scenes and number not in self._past_scenes:
            stored = msgspec.msgpack.encode(self._stored(f"scene {number}", PastScene).scene)
            self._past_scenes[number] = msgspec.msgpack.decode(stored, type=Scene)
        return self.game.scenes.get(number) or self._past_scenes[number]

    @property
    def side_scene_in_play(self) -> Scene | None:
        """The one that this update is about, unless it has ended."""
        return self.game.scenes.get(self.side_scene) if self.side_scene else None

    def put_in_play(self, scene: Scene) -> None:
        self._past_scenes.pop(scene.number, None)
        self.game.scenes[scene.number] = scene

    def take_out_of_play(self, scene: Scene) -> None:
        self._past_scenes[scene.number] = self.game.scenes.pop(scene.number)

    def replace_scene(self, old: Scene, new: Scene) -> None:
        self.take_out_of_play(old)
        self.put_in_play(new)
        new.thread = old.thread
        for numbers in (self.boards_changed, self.time_called):
            if old.number in numbers:
                numbers.add(new.number)

    def keep_text(self, text: str) -> TextId:
        id = TextId(blake2b(text.encode(errors="replace"), digest_size=10).hexdigest())
        self._texts[id] = text
        return id

    def text(self, id: TextId | None) -> str:
        if id is None:
            return ""
        return self._texts[id] if id in self._texts else self._stored(f"text {id}", Text).text

    def keep(self, entry: Entry) -> None:
        self._entries.append(entry)

    def latest(self, key: str, kind: type[E]) -> E | None:
        """An entry that this update keeps, or else the journal's."""
        kept = (each for each in reversed(self._entries) if isinstance(each, kind) and key in each.keys())  # noqa: SIM118
        return next(kept, None) or self.context.archive.find(key, kind)

    def allow_again(self, author: PersonId, passages: tuple[str, ...]) -> None:
        """Nothing came of a tag, so it is no repeat when its author sends it once more."""
        self.keep(Passages(passages, author, open=True))

    def allow_action_again(self, action: Action) -> None:
        self.allow_again(action.declaration.author, self.source(action).passages)

    def entries(self) -> Iterator[Entry]:
        """What the journal is to keep."""
        finished = {action.serial for action in self._actions.values() if not action.became}
        yield from (Text(id, text) for id, text in self._texts.items())
        for serial, source in self._sources.items():
            yield structs.replace(source, pose="") if serial in finished else source
        yield from map(ActionRecord, self._actions.values())
        yield from map(PastScene, self._past_scenes.values())
        yield from self._entries

    def _stored(self, key: str, kind: type[E]) -> E:
        if entry := self.context.archive.find(key, kind):
            return entry
        raise LookupError(f"The journal has no {key}")

    def tell(self, notice: Notice) -> None:
        """Everything that anyone is told passes through here."""
        audience = notice.audience
        if isinstance(notice.view, Report) and (
            audience.is_table or not all(self.game.people[id].is_referee for id in audience.people)
        ):
            raise Leak(type(notice.view).__name__)
        self.notices.append(notice)

    def tell_person(self, person: PersonId, view: View) -> None:
        self.tell(Notice(alone(person), view))

    def tell_referees(self, view: View, *about: Number) -> None:
        self.tell(Notice(REFEREES, view, about=about))

    def tell_scene(self, scene: Scene, view: View) -> None:
        """The view joins whatever the scene's audience was last told."""
        self.tell_in(Conversation(scene.audience, self._threads.get(scene.audience, scene.thread)), view)

    def tell_in(self, conversation: Conversation, view: View, place: str = "") -> None:
        audience, thread = conversation.audience, conversation.thread
        # Results for several posts of one thread share a mail, so that a round reads as a whole.
        begun = (each.thread for each in self.notices if each.thread and each.audience == audience)
        self._threads[audience] = next((each for each in begun if each.has_root_of(thread)), thread)
        self.tell(Notice(audience, view, self._threads[audience], place=place))

    def show(self, action: Action, view: View) -> None:
        """Tell those to whom an action was declared. In private the referees get a report instead."""
        audience, source = action.declaration.audience, self.source(action)
        if audience.is_shared:
            self.tell_in(Conversation(audience, source.thread), view, source.place)
        else:
            for person in audience.people:
                self.tell(Notice(alone(person), view, place=source.place))

    def start_thread(self, scene: Scene, subject: str) -> None:
        """Whatever this update has said in the scene's thread so far opens the new one."""
        old = Conversation(scene.audience, scene.thread)
        scene.thread = self._threads[scene.audience] = Thread(subject)
        self.notices = [
            structs.replace(each, thread=scene.thread)
            if each.thread and Conversation(each.audience, each.thread) == old
            else each
            for each in self.notices
        ]


class Posting(Struct, frozen=True):
    """What the game knows of the post that it plays."""

    id: str
    author: Person
    arrived: float
    conversation: Conversation
    pose: str = ""  # for the referee: private blocks too
    has_post_block: bool = False  # for the table
    posted_to: tuple[str, ...] = ()  # the scenes that its other post blocks name
    answers: SentMail | None = None
    releases: Audience | None = None  # to whom it sends on the words of an earlier mail
    thread: Thread = Thread()  # as its author's own mail program has it
    confided: str = ""  # its private blocks, with which `pose` ends

    @property
    def open_pose(self) -> str:
        return self.pose.removesuffix(self.confided).rstrip()

    @property
    def about(self) -> tuple[Number, ...]:
        """The rulings and rolls that the mail which it answers was about."""
        return self.answers.about if self.answers else ()


class PostUpdate(Update):
    def __init__(self, game: Game, context: Context, now: float, post: Posting) -> None:
        super().__init__(game, context, now, post.arrived)
        self.post, self.author, self.by_referee = post, post.author, post.author.is_referee
        self.question = ""  # of an [ask], which the post's tasks wait on
        self.acts = False  # it has a task or a pass
        self.sealed: dict[int, SealedPost] = {}  # this post, by the scene that holds it
        self.replaces_post = False  # a sealed one
        self.declared: list[Action] = []  # as they were entered
        self.posted_in: dict[str, Conversation] = {}  # where each of the post's named blocks goes
        self.side_scene = post.conversation.audience.scene or post.conversation.scene
        self._threads[post.conversation.audience] = post.conversation.thread

    def at(self, scene: Scene) -> Situation:
        return Situation(self.game, scene, self.rolled, bool(self.question))

    def speaks_in(self, scene: Scene) -> bool:
        """Whether any of the post's words reach the scene's audience."""
        post, audience = self.post, self.post.conversation.audience
        if audience.is_shared and (audience.reach, audience.scene) == (
            scene.audience.reach,
            scene.audience.scene,
        ):
            return True
        return (scene.audience.is_table and post.has_post_block) or any(
            each.audience == scene.audience for each in self.posted_in.values()
        )

    def answer(self, view: View) -> None:
        self.tell_person(self.author.id, view)

    def announce(self, scene: Scene, view: View) -> None:
        """Tell the scene's audience if the post speaks to it, and otherwise only the post's author."""
        if self.speaks_in(scene):
            self.tell_scene(scene, view)
        else:
            self.answer(view)
