"""A player who says that they roll, and writes no tag: "Rolling Int to notice it"."""

import re

from msgspec import structs

from pbem.game.vocabulary import vocabulary_for
from pbem.moderator.incoming.stages import Weighed
from pbem.tags.cues import DICE
from pbem.tags.mentions import mentions
from pbem.tags.read.keywords import keywords_of
from pbem.tags.scan import Mark
from pbem.tags.spellings import MAY_BE_TAG
from pbem.tags.worded_asides import without_speech

_READ = 2000  # characters before the post's end
_AIMS = re.compile(r"(?:against|towards?) ")
_ANNOUNCES = re.compile(
    r"(?m)(?:^|(?<=[.!:] )|(?<=\()|(?<=, )(?=rolling))"
    r"(?:[Rr]olling|I(?:['’]ll| will|['’]d like to)? roll|I(?:['’]m| am) rolling"
    r"|(?P<asks>(?:Can|Could|May) I roll"
    r"(?![^.!?\n]*\b(?:next|when|later|if|instead|again|ever|once|after)\b)))"
    r" (?:my |an? )?(?P<what>[A-Z][^.!?\n]*+(?(asks)\?|(?:[.!]|$)))"
)


def read_roll(mail: Weighed) -> Weighed:
    """Its writer is asked, and "no" leaves it as words."""
    text, top = mail.text, max(0, len(mail.text.text) - _READ)
    if not all(map(_lacks_dice, text.marks)) or mail.author.is_referee or not _may_announce(text.text[top:]):
        return mail
    verbs: dict[str, str] = {}  # most posts that say "rolled" never need them
    for found in _ANNOUNCES.finditer(without_speech(text.text), top):
        first, *clauses = found["what"].rstrip(".!?").split(", ")
        said, _, purpose = first.partition(" to ")
        verbs = verbs or _verbs_by_name(mail)
        named = mentions(said, verbs)
        if named and not named[0].start:
            named += mentions(" ".join(filter(_AIMS.match, clauses)), verbs)
            names = [*dict.fromkeys(each.name for each in named), *_keywords_among(mail, clauses)]
            verb = "task" if len(names) > 1 else verbs[names[0]]
            body = ", ".join((*names, *[f"to {purpose}"] * bool(purpose)))
            mark = Mark(found.end(), found.end(), verb, body, MAY_BE_TAG)
            return structs.replace(mail, text=structs.replace(text, marks=[mark]))
    return mail


def _keywords_among(mail: Weighed, clauses: list[str]) -> list[str]:
    keywords = keywords_of(mail.hosted.context.vocabulary.words)
    pieces = (each for clause in clauses for each in clause.split(" and "))
    return [each for each in pieces if (found := keywords.match(each)) and found[0] == each]


def _verbs_by_name(mail: Weighed) -> dict[str, str]:
    hosted = mail.hosted
    sheets = (each.sheet for each in hosted.game.characters_of(mail.author.id))
    checks = {name: "check" for sheet in sheets for name in sheet.attributes}
    return checks | dict.fromkeys(vocabulary_for(hosted.game, hosted.context, mail.author, "").names, "task")


def _lacks_dice(mark: Mark) -> bool:
    return (mark.verb, mark.flaw) == ("roll", MAY_BE_TAG) and not DICE.search(mark.body)


def _may_announce(text: str) -> bool:
    return "Rolling " in text or " roll" in text
