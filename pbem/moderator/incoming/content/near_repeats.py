"""A post that is sent again, a little changed or much later, must not roll again unasked."""

from difflib import SequenceMatcher

from pbem.moderator.incoming.stages import ReadPost, paragraphs
from pbem.store.model.mail import Passages, SeenMail
from pbem.store.model.senders import LastRoll
from pbem.tags.passages import fingerprint, words
from pbem.tags.scan import Mark
from pbem.tags.signatures import without_signature
from pbem.tags.verbs import VERBS

_WORDS_KEPT = 120
_LONGEST_EXCUSE = 30  # words
_FEW_WORDS = 3
_RESENDING = ("resend", "resent", "sending", "repost")
_EXCUSES = (*_RESENDING, "sorry", "bounce", "typo", "correct", "fixed", "oops", "duplicate")
_NUMBERS_WEIGHT = 5  # another number is seldom a slip


def _rolling(marks: list[Mark]) -> list[Mark]:
    return [mark for mark in marks if mark.verb in VERBS and VERBS[mark.verb].rolls]


def _words(post: ReadPost) -> list[str]:
    reading = post.reading
    return words(
        paragraphs(without_signature(reading.prose), reading.private, reading.posted)[: 20 * _WORDS_KEPT]
    )


def _print_of(marks: list[Mark]) -> str:
    return fingerprint(*("".join(mark.tag.casefold().split()) for mark in marks))


def _parent(post: ReadPost) -> str:
    return "".join(post.mail.incoming.mail.references[-1:])


def remember(post: ReadPost) -> None:
    mail, rolling = post.mail, _rolling(list(post.repeats.new))
    sender = mail.hosted.state.sender(mail.author.address)
    if rolling:
        kept, passage = " ".join(_words(post)[:_WORDS_KEPT]), post.repeats.new[rolling[0]][0]
        sender.last_roll = LastRoll(
            mail.incoming.id, mail.incoming.arrived, _parent(post), _print_of(rolling), kept, passage
        )
    elif post.spoken and not post.repeats.repeated:
        sender.last_roll = None


def is_like_last(post: ReadPost) -> bool:
    """The same tags in nearly the words of the sender's last post, answering nothing newer."""
    mail = post.mail
    # In a longer post the tags are known by the words around them, and so are not among the new ones.
    rolling = _rolling(list(post.repeats.new)) or _rolling(mail.text.marks)
    last = mail.hosted.state.sender(mail.author.address).last_roll
    if not last or not rolling or _print_of(rolling) != last.tags or _answers_something_newer(post, last):
        return False
    if _moves_a_waiting_action(post, last):
        return False
    passage = mail.hosted.store.find(last.passage, Passages)
    old, new = last.words.split(), _words(post)
    return not (passage and passage.open) and _is_telling(post, last, new) and _nearly_the_same(old, new)


def _moves_a_waiting_action(post: ReadPost, last: LastRoll) -> bool:
    """Whoever declares it again before another audience knows of both."""
    waiting = (each.declaration for each in post.mail.hosted.game.waiting if each.declaration.mail == last.id)
    return any(each.audience != post.conversation.audience for each in waiting)


def _is_telling(post: ReadPost, last: LastRoll, new: list[str]) -> bool:
    """People type a bare tag again and again, so it is a resend only by its parent, or if it says so."""
    same_parent = last.parent and last.parent == _parent(post)
    return (
        len(last.words.split()) >= _FEW_WORDS
        or bool(same_parent)
        or any(each.startswith(_RESENDING) for each in new)
    )


def _answers_something_newer(post: ReadPost, last: LastRoll) -> bool:
    parent = post.mail.lineage.parent
    if parent is None or _parent(post) in (last.parent, last.id):
        return False
    return (parent.arrived if isinstance(parent, SeenMail) else parent.at) >= last.arrived


def _nearly_the_same(old: list[str], new: list[str]) -> bool:
    cut = len(old) == _WORDS_KEPT
    changes = SequenceMatcher(None, old, new[: _WORDS_KEPT + _LONGEST_EXCUSE] if cut else new, autojunk=False)
    runs = [(old[a:b], new[c:d], b) for kind, a, b, c, d in changes.get_opcodes() if kind != "equal"]
    changed = sum(
        _weight(before, after) for before, after, end in runs if not (cut and end == len(old)) or before
    )
    return changed <= len(old) // 6


def _weight(before: list[str], after: list[str]) -> int:
    """How many words a change counts for. A mended typo and an excuse count for none."""
    excuse = len(after) <= _LONGEST_EXCUSE and any(word.startswith(_EXCUSES) for word in after)
    if excuse and len(before) <= 1:
        return 0
    was, now = "".join(before), "".join(after)
    if any(map(str.isdigit, was)):
        return _NUMBERS_WEIGHT + len(before)
    typo = was and len(now) < 40 and SequenceMatcher(None, was, now).ratio() >= 0.6
    return 0 if typo else max(len(before), len(after))
