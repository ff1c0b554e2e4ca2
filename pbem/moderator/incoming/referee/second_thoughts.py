"""Words of the referee's in a shared thread that may change a roll which has been made."""

import re

from pbem.chronicle.log import has_rolled
from pbem.moderator.incoming.content.old_text import text_sent
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.actions import Action, Number
from pbem.store.model.mail import SentMail
from pbem.store.model.terms import Terms
from pbem.tags import commands as c
from pbem.tags.mentions import mentions
from pbem.tags.mistake import Mistake
from pbem.tags.read.answers import write_answer
from pbem.tags.read.verdicts import read_verdict
from pbem.tags.worded_asides import without_speech

_NUMBER = re.compile(r"#(\d{1,9})\b")
_OF_A_ROLL = re.compile(rf"(?i){_NUMBER.pattern}|\b(?:that|last|your|his|her|\w+['’]s) (?:roll|task)\b")
_CHANGING = re.compile(
    r"(?i)^\W*#|\b(?:should|ought|make|change|amend|correct|treat|count|call|give|add|meant|forgot|actually"
    r"|instead|sorry|oops|mistake)\b"
)
_SENTENCE = re.compile(r"[^.?!]++\??")
_LONGEST = 300  # characters of a post; a longer one tells the story
_MOST_ROLLS = 20  # of the mail that is answered


def likely_amendment(post: ReadPost) -> tuple[Action, str] | None:
    """The roll, and the ruling with its number."""
    prose = post.reading.prose
    if post.mail.text.marks or len(prose) > _LONGEST or not _OF_A_ROLL.search(prose):
        return None
    for sentence in _SENTENCE.findall(" ".join(without_speech(prose).split())):
        about = not sentence.endswith("?") and _CHANGING.search(sentence) and _OF_A_ROLL.search(sentence)
        if about and (action := _roll_meant(post, about[1])) and (terms := _changes(post, sentence, action)):
            return action, write_answer(
                action.id, c.Rule(action.id, terms), post.vocabulary, is_question=False
            )
    return None


def _roll_meant(post: ReadPost, number: str | None) -> Action | None:
    """With no number, the only one in the mail that is answered, or the only one of whoever is named."""
    hosted, parent = post.mail.hosted, post.mail.lineage.parent
    shown = text_sent(hosted, parent) if isinstance(parent, SentMail) else ""
    ids = [number] if number else list(dict.fromkeys(_NUMBER.findall(shown)))[:_MOST_ROLLS]
    rolls = [each for id in ids if (each := hosted.update(0).action(Number(id))) and has_rolled(each)]
    named = [each for each in rolls if mentions(post.reading.prose, each.actor.name.split())]
    return next((each[0] for each in (rolls, named) if len(each) == 1), None)


def _changes(post: ReadPost, sentence: str, action: Action) -> Terms | None:
    """Neither a success nor a failure counts, since those words only comment on a result."""
    try:
        terms = read_verdict(_OF_A_ROLL.sub(",", sentence), post.vocabulary).rule.terms
    except Mistake:
        return None
    terms = terms.without("granted", "fails")
    return terms if action.terms | terms != action.terms and not action.declaration.formula else None
