"""Sentences of the referee's reply that no ruling has taken up. They are offered, so that none is lost."""

import re

from pbem.moderator.incoming.referee.which_ruling import numbered
from pbem.moderator.incoming.sharing.parts import told
from pbem.moderator.incoming.stages import ReadPost
from pbem.tags import commands as c
from pbem.tags.read.ruling_tokens import Tokeniser
from pbem.tags.sentences import SENTENCE_OR_PARAGRAPH_END
from pbem.tags.signatures import without_signature
from pbem.tags.skimming import words

_ACT = re.compile(r"(?i)\b(?:undo|mishap|waive)\b[^.!?\n]*+[.!?]*+")
_READ = 4000  # characters
_A_NAME = 2  # words
_A_MESSAGE = 5  # unknown words; fewer are likely an excuse for the delay, or a roll's label


def unused(post: ReadPost, orders: list[c.Order]) -> str:
    typed = without_signature(post.reading.prose)
    answers, adjusts = numbered(orders), any(isinstance(each.command, c.Adjust) for each in orders)
    if not (answers or adjusts):
        return ""
    if not (adjusts or any(isinstance(each, c.Rule | c.Tell) for _, each in answers)):
        return _after_acts(typed, len(answers))
    narrated = (text for _, each in answers if isinstance(each, c.Rule) for text in each.narration.values())
    used = set(words(" ".join((*map(told, orders), *narrated))))
    tokeniser, lost, count = Tokeniser(post.vocabulary), [], 0
    for sentence in SENTENCE_OR_PARAGRAPH_END.split(typed[:_READ]):
        tokens = [] if used.issuperset(words(sentence)) else tokeniser.tokens(sentence)
        unknown = [each for each in tokens if each.kind == "word"]
        missing = sum(used.isdisjoint(words(each.text)) for each in unknown)
        if missing > 1 and 2 * missing > len(unknown) and not any(each.said for each in tokens):
            lost.append(sentence)
            count += missing
    return " ".join(lost) if count >= _A_MESSAGE else ""


def _after_acts(typed: str, acts: int) -> str:
    """An undo or a mishap takes no words."""
    rest = _ACT.split(typed, maxsplit=acts)[-1].strip()
    return rest if len(words(rest)) > _A_NAME else ""
