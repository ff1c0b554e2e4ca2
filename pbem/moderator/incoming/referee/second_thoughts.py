"""Words of the referee's that are no ruling, but may change a roll which has been made."""

import re
from itertools import islice

from pbem.chronicle.log import has_rolled
from pbem.moderator.incoming.content.old_text import text_sent
from pbem.moderator.incoming.referee.orders import player_written_to
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.actions import Action, ActionRecord, Number
from pbem.store.model.mail import SentMail
from pbem.store.model.terms import Terms
from pbem.tags import commands as c
from pbem.tags.mentions import mentions
from pbem.tags.mistake import Mistake
from pbem.tags.read.answers import write_answer
from pbem.tags.read.verdicts import read_verdict
from pbem.tags.sentences import SENTENCE
from pbem.tags.signatures import without_signature
from pbem.tags.vocabulary import Vocabulary
from pbem.tags.worded_asides import without_speech

_NUMBER = re.compile(r"#(\d{1,9})\b")
_OF_A_ROLL = re.compile(
    r"(?i)(?:#|(?<=make )|(?<=change )|(?<=\broll ))(\d{1,9})\b(?!d)"
    r"|\b(?:that|last|your|his|her|\w+['’]s) (?:roll|task)\b"
    r"|(?:^ ?|(?<=, )|(?<=so )|(?<=let's ))(?:(?:make|call|count|give) (?:it|that)\b)"
    r"|\bshould (?:have (?:been|had)|be(?= (?:tn|\d)))\b|\b\w+['’]s(?= (?:should|ought)\b)"
)
_OF_A_PAST_ROLL = re.compile(r"(?i)\b(?:last|that) roll\b")
_CHANGING = re.compile(
    r"(?i)^\W*#|\b(?:should|ought|make|change|amend|correct|treat|count|call|give|add|meant|forgot|actually"
    r"|instead|after all|sorry|oops|mistake)\b"
)
_LONGEST = 300  # characters of a post; a longer one tells the story
_MOST_ROLLS = 20  # of the mail that is answered


def likely_amendment(post: ReadPost) -> tuple[Action, str] | None:
    """The roll, and the ruling with its number."""
    prose = without_signature(post.reading.prose)
    is_plea = _answers_a_plea(post)
    if post.mail.text.marks or len(prose) > _LONGEST or not (is_plea or _CHANGING.search(prose)):
        return None
    said = SENTENCE.findall(" ".join(without_speech(prose).split()))
    for sentence in (each.rstrip(".!") for each in reversed(said)):
        about = _CHANGING.search(sentence) and _OF_A_ROLL.search(sentence)
        number = (about and about[1]) or _only_number(prose)
        action = _roll_meant(post, number, sentence) if (about or is_plea) and sentence[-1] != "?" else None
        if action and (terms := _changes(post, sentence, action)):
            return action, write_answer(
                action.id, c.Rule(action.id, terms), post.vocabulary, is_question=False
            )
    return None


def _answers_a_plea(post: ReadPost) -> bool:
    """A player's private words about a roll that they have made."""
    sent = post.mail.lineage.answered
    return bool(sent and sent.other and player_written_to(sent) and _OF_A_PAST_ROLL.search(sent.other.words))


def _only_number(text: str) -> str | None:
    numbers = set(_NUMBER.findall(text))
    return numbers.pop() if len(numbers) == 1 else None


def _roll_meant(post: ReadPost, number: str | None, sentence: str) -> Action | None:
    """With no number, the only one in the mail that is answered, or the only one of whoever is named."""
    hosted, parent = post.mail.hosted, post.mail.lineage.parent
    shown = (
        (*parent.about, *_NUMBER.findall(text_sent(hosted, parent))) if isinstance(parent, SentMail) else ()
    )
    ids = list(map(Number, dict.fromkeys([number] if number else shown)))[:_MOST_ROLLS] or _last_of_player(
        post
    )
    rolls = [each for id in ids if (each := hosted.update(0).action(id)) and has_rolled(each)]
    texts = (sentence, post.reading.prose)
    named = ([each for each in rolls if mentions(text, each.actor.name.split())] for text in texts)
    return next((each[0] for each in (rolls, *named) if len(each) == 1), None)


def _last_of_player(post: ReadPost) -> list[Number]:
    """The latest roll of the one whose private words are answered."""
    players = player_written_to(post.mail.lineage.answered)
    records = islice(post.mail.hosted.store.newest_first(ActionRecord), _MOST_ROLLS if players else 0)
    return [each.action.id for each in records if each.action.declaration.author in players][:1]


def _changes(post: ReadPost, sentence: str, action: Action) -> Terms | None:
    """The words that follow a mention of the roll count before those that lead up to it."""
    before, *after = _OF_A_ROLL.sub("\n", sentence).split("\n")
    terms, *others = [*filter(None, (_terms_in(each, post.vocabulary) for each in (*after, before))), Terms()]
    if terms.granted:  # in "+1, so it's a success" that only follows from the modifier
        terms = next((each for each in others if each.dm), terms)
    if terms.target or terms.dm:
        terms = terms.without("granted", "fails")
    return terms if action.terms | terms != action.terms and not action.declaration.formula else None


def _terms_in(text: str, vocabulary: Vocabulary) -> Terms | None:
    try:
        terms = read_verdict(text, vocabulary).rule.terms
    except Mistake:
        return None
    return terms if terms.said() else None
