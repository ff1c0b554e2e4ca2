"""A game's live state. It stays small however long the game runs: what is finished is in the journal."""

import msgspec
from msgspec import Struct, field, structs

from pbem.store.model.actions import Action, Number, Run, RunKey
from pbem.store.model.adjustments import HitsOffer
from pbem.store.model.conversations import Audience, PrivateWords
from pbem.store.model.gateways import GatewayState, Topics
from pbem.store.model.people import Actor, Character, CharacterId, Person, PersonId, Role, Sheet
from pbem.store.model.results import Truth
from pbem.store.model.rulings import ActionRuling, JoinRuling, Ruling, TermsAhead, TextId
from pbem.store.model.scenes import Scene, SetTask
from pbem.store.model.seeds import Seeds, new_secret
from pbem.store.model.senders import Sender
from pbem.store.model.terms import Terms
from pbem.store.model.troubles import Trouble

HouseValue = bool | int | float | tuple[int | str, ...]  # an order holds ids, and names of those yet to come

KEPT_FOR_DIGEST = 30


class Counters(Struct, omit_defaults=True):
    """The last of each series that was given out."""

    people: int = 0
    characters: int = 0
    scenes: int = 0
    side_scenes: int = 0
    declarations: int = 0
    public_numbers: int = 0
    hidden_numbers: int = 0


class Pause(Struct, frozen=True, omit_defaults=True):
    since: float
    until: float | None = None
    ended: bool = False


class LastDigest(Struct, frozen=True):
    items: tuple[str, ...]  # what it named
    days: int  # to wait before they are named again
    waited: int = 0


class Game(Struct, omit_defaults=True):
    rules: str  # the rule system's name
    seeds: Seeds
    timezone: str = "UTC"
    people: dict[PersonId, Person] = {}  # one who has left is still known
    chief: PersonId | None = None  # whom the config names as the referee
    characters: dict[CharacterId, Character] = {}
    scenes: dict[int, Scene] = field(default_factory=lambda: {0: Scene(0)})  # those in play, by number
    ended_side_scenes: dict[str, int] = {}  # the latest, by name
    shared_scenes: dict[int, float] = {}  # side scenes that the table may read, each up to a time
    private_words: list[PrivateWords] = []  # the latest
    has_older_words: bool = False  # in the journal
    unclaimed: dict[str, list[str]] = {}  # unknown addresses, with the questions that keep their mail
    tasks: dict[str, SetTask] = {}
    rulings: dict[Number, Ruling] = {}
    ready: dict[Number, Action] = {}  # needing no ruling, but waiting for a team or a turn
    runs: list[Run] = []  # the latest last
    truths: dict[str, dict[Truth, TextId]] = {}  # narration written ahead, by task
    narration_owed: list[Number] = []
    adjustments: list[Number] = []  # the latest that stand
    hits_offers: dict[Number, HitsOffer] = {}  # by roll
    mishap_offers: list[Number] = []
    offers_in_digest: list[Number] = []  # those that a digest has named
    house: dict[str, HouseValue] = {}  # only rules that differ from the usual
    configured_house: tuple[str, ...] = ()
    strangers: dict[str, str] = {}  # address and subject, for the digest
    troubles: list[Trouble] = []
    topics: Topics = Topics()
    next_digest: float = 0
    last_digest: LastDigest | None = None
    pause: Pause | None = None
    private_rolls: dict[PersonId, list[Number]] = {}  # each one's latest, for [show]
    private_questions: dict[PersonId, TextId] = {}  # asked in plain words, and not yet answered
    terms_ahead: dict[PersonId, list[TermsAhead]] = {}
    last_ruled: Terms | None = None  # for "same for Bo"
    counters: Counters = field(default_factory=Counters)

    @property
    def members(self) -> list[Person]:
        """Everyone who is in the game now, the referees first."""
        present = (person for person in self.people.values() if not person.left)
        return sorted(present, key=lambda person: not person.is_referee)

    @property
    def referee(self) -> Person:
        """The chief one, whom players are told of."""
        return self.people[self.chief] if self.chief else self.referees[0]

    @property
    def referees(self) -> list[Person]:
        return [each for each in self.people.values() if each.is_referee and not each.left]

    @property
    def side_scenes(self) -> list[Scene]:
        return [scene for scene in self.scenes.values() if not scene.audience.is_table]

    @property
    def players(self) -> list[Person]:
        return [each for each in self.people.values() if each.role is Role.PLAYER and not each.left]

    @property
    def party(self) -> list[Character]:
        playing = {player.id for player in self.players}
        return [character for character in self.characters.values() if character.player in playing]

    @property
    def table_scene(self) -> Scene:
        """The scene in play whose audience is the whole table."""
        return next(scene for scene in self.scenes.values() if scene.audience.is_table)

    @property
    def waiting(self) -> list[Action]:
        """Every action that has yet to roll."""
        unruled = (ruling.action for ruling in self.rulings.values() if isinstance(ruling, ActionRuling))
        return [*unruled, *self.ready.values()]

    def people_in(self, audience: Audience) -> list[Person]:
        return [person for person in self.members if audience.includes(person)]

    def may_read(self, person: Person | None, audience: Audience, at: float) -> bool:
        """Whether what an audience was shown at some time is in a person's history. None is the public."""
        shared = audience.is_table or at <= self.shared_scenes.get(audience.scene, -1)
        return shared or (person is not None and audience.includes(person))

    def person_at(self, address: str) -> Person | None:
        known = [person for person in self.people.values() if address in person.addresses]
        return min(known, key=lambda person: person.left, default=None)

    def person_on_forum(self, user_name: str) -> Person | None:
        known = (*self.members, *self.people.values())
        return next((person for person in known if person.forum == user_name), None)

    def characters_of(self, player: PersonId) -> list[Character]:
        return [character for character in self.characters.values() if character.player == player]

    def name_of(self, actor: Actor) -> str:
        """As they are called now."""
        return self.characters.get(actor.id, actor).name

    def name_on(self, ruling: Ruling) -> str:
        """The character who acts, or else the person who asks."""
        if isinstance(ruling, ActionRuling):
            return self.name_of(ruling.action.actor)
        return ruling.name if isinstance(ruling, JoinRuling) else self.people[ruling.person].name

    def sheet_of(self, actor: Actor) -> Sheet:
        character = self.characters.get(actor.id)
        return character.sheet if character else Sheet()

    def run(self, key: RunKey | None) -> Run | None:
        return next((run for run in self.runs if run.key == key), None)

    def note_trouble(self, trouble: Trouble) -> bool:
        """True if it is news since the last digest."""
        news = trouble not in self.troubles and len(self.troubles) < KEPT_FOR_DIGEST
        self.troubles += [trouble] * news
        return news

    def note_stranger(self, who: str, subject: str) -> None:
        if len(self.strangers) < KEPT_FOR_DIGEST:
            self.strangers[who] = subject[:80]

    def copy(self) -> "Game":
        """Rulings are frozen and so are shared, which keeps a post's cost level however many are open."""
        copy = _DECODER.decode(_ENCODER.encode(structs.replace(self, rulings={})))
        copy.rulings = dict(self.rulings)
        return copy


class GameState(Struct, omit_defaults=True):
    game: Game
    secret: bytes  # from which Message-IDs and reply keys derive
    senders: dict[str, Sender] = {}  # by address
    table_mailed: float = 0
    sample_mail: str = ""  # the digest of a mail with whose help later ones are compressed
    strangers_heard: int = 0  # the last number among the mailbox's strangers that it has taken up
    gateway: GatewayState = GatewayState()
    restored_at: float = 0  # the last restore for which the seed was renewed

    @classmethod
    def new(cls, rules: str) -> "GameState":
        return cls(Game(rules, Seeds()), new_secret())

    def sender(self, address: str) -> Sender:
        return self.senders.setdefault(address, Sender())

    def copy(self) -> "GameState":
        senders = _SENDERS.decode(_ENCODER.encode(self.senders))
        return structs.replace(self, game=self.game.copy(), senders=senders)


_ENCODER = msgspec.msgpack.Encoder()
_DECODER, _SENDERS = msgspec.msgpack.Decoder(Game), msgspec.msgpack.Decoder(dict[str, Sender])
