"""The one table of verbs. All that is known of a verb, but for what the game does with it, is in its row."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, assert_never

from pbem.store.model.people import Role
from pbem.tags import commands as c
from pbem.tags import fits
from pbem.tags.cues import Patterns
from pbem.tags.fits import Fit
from pbem.tags.read import numbered, plain, scenes
from pbem.tags.read.adjustments import read_adjust
from pbem.tags.read.house import read_house
from pbem.tags.read.initiative import read_initiative
from pbem.tags.read.invitations import read_invite
from pbem.tags.read.meters import read_meter
from pbem.tags.read.sheets import read_sheet
from pbem.tags.read.tasks import read_cancel, read_mend, read_roll_or_task, read_set, read_task
from pbem.tags.vocabulary import Vocabulary

Reader = Callable[[str, Vocabulary], c.Command]  # of the words after the verb


@dataclass(frozen=True)
class _Row:
    block: ClassVar[bool] = False  # it has a closing tag

    name: str
    _: KW_ONLY
    role: Role  # the least seat that may use it
    rolls: bool = False
    repeatable: bool = False  # asking again is no resend

    takes: Fit = fits.anything  # what must follow an everyday word for it to be a tag
    # In ((…)) and after "OOC:" most is chat, so a tag must be plainer there.
    in_chat: Fit = fits.never
    alone_in_chat: bool = True  # it is a tag with nothing after it, or only "as Bo"
    # Where a word that is nearly this verb is taken for a slip: before dice or terms, and before any clauses.
    sought_before_dice: bool = False
    sought_before_comma: bool = False

    def is_tag_in_chat(self, body: str, patterns: Patterns) -> bool:
        alone = not body or body.lower().startswith("as ")
        return self.alone_in_chat if alone else self.in_chat(body, patterns)


@dataclass(frozen=True, kw_only=True)
class Verb(_Row):
    read: Reader


@dataclass(frozen=True, kw_only=True)
class NarrationBlock(_Row):
    """Its text belongs to its command."""

    block = True
    read: Callable[[str, str], c.Command]  # of the words after the verb, and the text


@dataclass(frozen=True, kw_only=True)
class AudienceBlock(_Row):
    """It says who may read what it holds, and yields no command."""

    block = True


def _task(verb: c.TaskVerb) -> Reader:
    return lambda body, vocabulary: read_task(verb, body, vocabulary)


def _always(command: c.Command) -> Reader:
    return lambda body, vocabulary: command


def _end(body: str, vocabulary: Vocabulary) -> c.EndGame | c.EndScene:
    return c.EndGame() if fits.the_game(body, vocabulary.patterns) else scenes.read_end(body, vocabulary)


def _sheet(body: str, vocabulary: Vocabulary) -> c.WriteSheet:
    return c.WriteSheet(read_sheet(body, vocabulary))


READER, ANYONE, REFEREE = Role.READER, Role.PLAYER, Role.REFEREE

# fmt: off
_ROWS: tuple[Verb | NarrationBlock | AudienceBlock, ...] = (
    Verb("roll", read=read_roll_or_task, role=ANYONE, rolls=True,
         in_chat=fits.dice_or_terms, alone_in_chat=False, sought_before_dice=True),
    Verb("task", read=_task("task"), role=ANYONE, rolls=True,
         in_chat=fits.terse, alone_in_chat=False, sought_before_dice=True, sought_before_comma=True),
    Verb("retry", read=_task("retry"), role=ANYONE, rolls=True,
         in_chat=fits.terse, sought_before_dice=True, sought_before_comma=True),
    Verb("check", read=_task("check"), role=ANYONE, rolls=True,
         takes=fits.something_to_check, in_chat=fits.an_attribute, alone_in_chat=False),
    Verb("determination", read=_task("determination"), role=ANYONE, rolls=True),
    Verb("odds", read=_task("odds"), role=ANYONE, repeatable=True,
         in_chat=fits.terse, sought_before_dice=True),
    Verb("ask", read=plain.read_ask, role=READER, alone_in_chat=False),
    Verb("status", read=_always(c.Request("status")), role=READER, repeatable=True, takes=fits.only_who),
    Verb("help", read=plain.read_help, role=READER, repeatable=True, takes=fits.a_help_topic),
    Verb("history", read=_always(c.Request("history")), role=READER, repeatable=True, takes=fits.only_who),
    Verb("pass", read=plain.read_pass, role=ANYONE, takes=fits.a_turn, in_chat=fits.terse),
    Verb("cancel", read=read_cancel, role=ANYONE, takes=fits.an_action),
    Verb("mend", read=read_mend, role=ANYONE, takes=fits.a_line_of_sheet),
    Verb("away", read=plain.read_away, role=ANYONE,
         takes=fits.a_time, in_chat=fits.a_short_date, alone_in_chat=False),
    Verb("back", read=plain.read_back, role=ANYONE, takes=fits.only_who, alone_in_chat=False),
    Verb("pick", read=plain.read_pick, role=ANYONE, takes=fits.a_short_name),
    Verb("join", read=plain.read_join, role=READER),
    Verb("leave", read=plain.read_leave, role=READER, takes=fits.only_who, alone_in_chat=False),
    Verb("sheet", read=_sheet, role=ANYONE, in_chat=fits.terse, sought_before_comma=True),

    Verb("adjust", read=read_adjust, role=ANYONE,
         takes=fits.like(r"$|.*(?:\d|[-+=] ?\w|\b(?:full|max)\b)"), in_chat=fits.terse, alone_in_chat=False),
    Verb("show", read=plain.read_show, role=ANYONE, takes=fits.a_result),
    Verb("set", read=read_set, role=REFEREE,
         takes=fits.a_task_to_set, in_chat=fits.dice_or_terms, sought_before_dice=True),
    Verb("scene", read=scenes.read_scene, role=REFEREE, takes=fits.a_scene_name, sought_before_comma=True),
    Verb("next", read=scenes.read_next, role=REFEREE, takes=fits.the_round, in_chat=fits.terse),
    Verb("end", read=_end, role=REFEREE, takes=fits.the_scene_or_game, in_chat=fits.terse),
    Verb("reveal", read=scenes.read_reveal, role=REFEREE, takes=fits.the_seed),
    Verb("pause", read=plain.read_pause, role=REFEREE, takes=fits.a_pause, alone_in_chat=False),
    Verb("resume", read=_always(c.Resume()), role=REFEREE, takes=fits.play_again),
    Verb("initiative", read=read_initiative, role=REFEREE, rolls=True,
         in_chat=fits.dice_or_terms, alone_in_chat=False),
    Verb("meter", read=read_meter, role=REFEREE,
         in_chat=fits.terse, sought_before_dice=True, sought_before_comma=True),
    Verb("rule", read=numbered.read_rule, role=REFEREE, takes=fits.a_number, in_chat=fits.anything),
    Verb("mishap", read=numbered.read_mishap, role=REFEREE, takes=fits.a_number, in_chat=fits.anything),
    Verb("undo", read=numbered.read_undo, role=REFEREE, takes=fits.a_number, in_chat=fits.anything),
    Verb("refresh", read=plain.read_refresh, role=REFEREE),
    Verb("share", read=scenes.read_share, role=REFEREE, takes=fits.a_named_scene, alone_in_chat=False),
    Verb("invite", read=read_invite, role=REFEREE, takes=fits.an_address, alone_in_chat=False),
    Verb("topic", read=plain.read_topic, role=REFEREE,
         repeatable=True, takes=fits.a_topic, alone_in_chat=False),
    Verb("house", read=read_house, role=REFEREE),

    AudienceBlock("private", role=READER),
    AudienceBlock("post", role=ANYONE, takes=fits.a_scene_or_none),
    NarrationBlock("tell", read=plain.read_tell, role=ANYONE),
    NarrationBlock("truth", read=plain.read_truth, role=REFEREE,
                   takes=fits.a_truth_level, sought_before_comma=True),
)
# fmt: on

VERBS = {row.name: row for row in _ROWS}
BLOCKS = tuple(row.name for row in _ROWS if row.block)


def read_command(verb: str, body: str, vocabulary: Vocabulary, text: str = "") -> c.Command:
    """`text` is what stands between a block's two tags."""
    match row := VERBS[verb]:
        case Verb():
            return row.read(body, vocabulary)
        case NarrationBlock():
            return row.read(body, text)
        case AudienceBlock():
            raise ValueError(f"[{verb}] yields no command")
        case _:
            assert_never(row)
