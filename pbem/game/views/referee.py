"""Views for the referees alone. An update refuses to address one to anyone else."""

from typing import ClassVar

from pbem.game.views.players import Chances, Remark, View, Working
from pbem.store.model.results import Uncertainty
from pbem.store.model.scenes import Gauge, Occasion


class Report(View, frozen=True):
    secret: ClassVar[bool] = False  # it shows hidden dice


class HiddenRoll(Report, frozen=True):
    secret: ClassVar[bool] = True
    working: Working
    veil: str  # uncertain, secret, private or npc
    uncertainty: Uncertainty | None
    pose: str
    told: bool  # narration written ahead has been posted
    owed: bool
    draft: str  # narration written ahead, which "ok" would post
    own: bool  # the referee declared it
    private: bool = False
    numbered: bool = False  # its mail has several that are owed narration


class HiddenInitiative(Report, frozen=True):
    secret: ClassVar[bool] = True

    rolls: tuple[Working, ...]


class HiddenMeter(Report, frozen=True):
    name: str
    gauge: Gauge
    follows: dict[Occasion, int]
    moved: int  # just now, if that is why it is shown
    in_rounds: bool
    scene: str


class MishapOffer(Report, frozen=True):
    id: str
    character: str
    label: str
    outcome: str
    dice: int


class Request(Report, frozen=True):
    id: str
    kind: str
    name: str
    player: str
    label: str = ""
    reason: str = ""
    words: str = ""
    pose: str = ""
    aside: str = ""  # what its post had for the referees alone, if `pose` is only its opening
    declared: str = ""
    sheet: str = ""
    suggestion: str = ""
    chances: Chances | None = None
    among: tuple[str, ...] = ()  # every request in its mail
    user_name: str = ""  # on the forum, if it is asked for
    not_in_team: tuple[str, ...] = ()  # though they were named
    may_join: bool = False
    teamwork: int = 0  # as suggested, should they join
    binds: str = ""  # the meter or set task that would keep a target which is ruled


class OpenRulings(Report, frozen=True):
    """The open rulings, under a request or in the digest."""

    requests: tuple[Request, ...]
    more: int
    others: bool  # it stands under a request, and leaves that one out


class Loose(Report, frozen=True):
    """A finished roll that still wants narration, or a word on its mishap."""

    id: str
    what: str
    outcome: str
    truth: str
    dice: int


class Hits(Report, frozen=True):
    """Those of a mishap, which nothing has applied."""

    id: str
    name: str
    steps: str  # as [adjust] takes them


class Desk(Report, frozen=True):
    """All that waits for the referee: the daily digest, and part of their status."""

    digest: bool
    rulings: OpenRulings
    owed: tuple[Loose, ...]
    offers: tuple[Loose, ...]
    silent: tuple[str, ...]
    strangers: dict[str, str]
    troubles: tuple[Remark, ...]
    hits: tuple[Hits, ...] = ()


class RefereeWelcome(Report, frozen=True):
    name: str
    players: dict[str, str]
    seed_hash: str
    first: bool
    topics: tuple[str, ...] = ()
    nameless: tuple[str, ...] = ()  # players whose user name on the forum is not known
