"""Reading a text's tags as the moderator would, with every tag new."""

from pbem.systems.crs.words import WORDS as CRS
from pbem.systems.traveller.words import WORDS as TRAVELLER
from pbem.tags.post import FaultyTag
from pbem.tags.post_reader import read_post
from pbem.tags.scan import Scanner
from pbem.tags.vocabulary import Vocabulary

NAMES = ("Engineering", "Pilot", "Docking", "Social Engineering", "Overload", "Hacker", "Drone")
CAST = ("Bo", "Voss", "Gus", "Fin")
SYSTEMS = {words.name: words for words in (TRAVELLER, CRS)}

scan = Scanner((TRAVELLER, CRS)).scan


def vocabulary(rules="traveller", referee=True):
    """`rules` is a registered system's name, or any Words."""
    words = SYSTEMS.get(rules, rules)
    others = tuple(other for other in SYSTEMS.values() if other is not words)
    return Vocabulary(words, NAMES, CAST, referee, others)


def read(text, rules="traveller", referee=True):
    known = vocabulary(rules, referee)
    marks = Scanner(known.systems).scan(text)
    return read_post(text, marks, dict.fromkeys(marks, ()), known)


def command(text, rules="traveller", referee=True):
    (tag,) = read(text, rules, referee).tags
    assert not isinstance(tag, FaultyTag), tag.mistake.phrase
    return tag.command


def slip(text, rules="traveller", referee=True):
    """The cause, and the tag to copy."""
    (found,) = [tag for tag in read(text, rules, referee).tags if isinstance(tag, FaultyTag)]
    return found.mistake.phrase, found.mistake.correct(found.tag)
