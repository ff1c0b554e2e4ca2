"""A referee speaks of each of several rolls in any way: "Easy for the door, and he needs a 12".

That reading is set against the strict one. Where they differ, the referee is asked, unless it is sure and
only adds to the other.
"""

from collections import Counter
from collections.abc import Iterable, Mapping

from pbem.game.rulings.requests import parted
from pbem.moderator.incoming.referee.listeners import listeners
from pbem.moderator.incoming.referee.orders import likely_orders
from pbem.moderator.incoming.referee.which_ruling import (
    NUMBERED,
    numbered,
    open_questions,
    open_to,
    waiting_actions,
    write_answers,
)
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.actions import Action, Number
from pbem.store.model.mail import SentMail
from pbem.store.model.people import PersonId
from pbem.tags import commands as c
from pbem.tags.english import words_by_kind
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.names import root
from pbem.tags.read.referring import PRONOUNS, Referent, Shown, Sureness
from pbem.tags.read.regrouping import LONGEST, regrouped
from pbem.tags.skimming import words

_MOST_ROLLS = 12
_POSE_READ = 1000  # characters before its end


def in_numbers(post: ReadPost, text: str, sent: SentMail) -> str:
    """The same answers with a number for each, or the text as it is."""
    game = post.mail.hosted.game
    actions = waiting_actions(game, dict.fromkeys((*sent.about, *sent.listed)))
    may_name_some = sent.about and 1 < len(actions) <= _MOST_ROLLS and len(text) <= LONGEST
    if not (may_name_some and open_questions(game).isdisjoint(sent.about)):
        return text
    likely = regrouped(text, post.vocabulary, _shown(post, actions, sent, text))
    meant, is_plain = _orders(post, likely.text, sent) if likely else ([], False)
    if not (likely and meant):
        return text
    typed, is_sure = _orders(post, text, sent)
    strict, loose = _rulings(typed), _rulings(meant)
    fix = write_answers(game, numbered(meant), post.vocabulary)
    told, likely_told = _listeners(post, typed), _listeners(post, meant)
    if strict == loose and told - likely_told and likely_told - told:
        raise Offer("answer_by_mention", fix=fix, otherwise=text * is_sure)
    if (is_sure and strict == loose) or _reads_no_more(strict, loose, text):
        return text
    if likely.is_sure and is_plain and (not is_sure or strict.items() <= loose.items()):
        return fix
    if strict == loose:
        return text
    raise Offer("answer_by_mention", fix=fix, otherwise=text * is_sure)


def _reads_no_more(strict: Mapping[Number, object], loose: Mapping[Number, object], text: str) -> bool:
    """It has lost one of several rulings, or each has a line that starts with its number."""
    have_lines = strict.keys() == loose.keys() <= {each.upper() for each in NUMBERED.findall(text)}
    return have_lines or (len(strict) > 1 and not strict.keys() <= loose.keys())


def likely_numbers(post: ReadPost, text: str, sent: SentMail) -> str:
    """For a text that is to be offered anyway."""
    try:
        return in_numbers(post, text, sent)
    except Offer as offer:
        return offer.fix


def _orders(post: ReadPost, text: str, sent: SentMail) -> tuple[list[c.Order], bool]:
    """With whether they are sure. There are none if it is not understood."""
    try:
        return likely_orders(post.mail.hosted.game, text, post.vocabulary, sent)
    except Mistake as mistake:
        if mistake.phrase == "answer_aims":  # in "make that Overload" the meter names no other roll
            raise
        return [], False


def _listeners(post: ReadPost, orders: list[c.Order]) -> set[PersonId]:
    return {id for each in orders if c.words_of(each.command) for id in listeners(post, each.command)}


def _rulings(orders: list[c.Order]) -> dict[Number, object]:
    rules = ((id, each) for id, each in numbered(orders) if isinstance(each, c.Rule) and not each.only_words)
    return {id: (each.terms, each.denied) for id, each in rules}


def _shown(post: ReadPost, actions: list[Action], sent: SentMail, text: str) -> Shown:
    ids = [each.id for each in sorted(actions, key=lambda each: each.serial)]
    update = post.mail.hosted.update(0)
    by_name: dict[str, Number] = {}
    for name, theirs in open_to(update.game).items():
        if len(own := [id for id in theirs if id in ids]) == 1:
            by_name |= dict.fromkeys((name, *name.split()), own[0])
    poses = {each.id: parted(update.source(each))[0][-_POSE_READ:] for each in actions}
    labels = {each.id: " ".join(map(str, (each.label, *each.terms.own.values()))) for each in actions}
    by_root = _by_root(poses, Sureness.HINT) | _by_root(labels, Sureness.LABEL)
    return Shown(ids, sent.about, by_name, by_root, _by_pronoun(poses, sent, text))


def _by_root(texts: Mapping[Number, str], sureness: Sureness) -> dict[str, Referent]:
    """Of the words that just one of them has, and that mean nothing else."""
    roots = {id: set(map(root, _unknown_words(text))) for id, text in texts.items()}
    uses = Counter(each for own in roots.values() for each in own)
    return {each: Referent(id, sureness) for id, own in roots.items() for each in own if uses[each] == 1}


def _unknown_words(text: str) -> Iterable[str]:
    return (word for kind, word in words_by_kind(text) if not kind and len(word) > 2)


def _by_pronoun(poses: Mapping[Number, str], sent: SentMail, text: str) -> dict[str, Number]:
    """As the posts use them. Of two rolls and two pronouns, one tells the other."""
    used = {each: [id for id, pose in poses.items() if _pronouns(pose) == {each}] for each in PRONOUNS}
    found = {pronoun: ids[0] for pronoun, ids in used.items() if len(ids) == 1}
    if len(found) == 1 and len(poses) == len(_pronouns(text)) == 2:
        found |= dict(zip(PRONOUNS.keys() - found, poses.keys() - found.values(), strict=True))
    return found if set(found.values()).issuperset(sent.about) else {}


def _pronouns(text: str) -> set[str]:
    said = set(words(text))
    return {each for each, forms in PRONOUNS.items() if not said.isdisjoint(forms)}
