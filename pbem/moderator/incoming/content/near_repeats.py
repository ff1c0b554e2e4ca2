"""A post that is sent again, a little changed or much later, must not roll or be posted again unasked."""

from difflib import SequenceMatcher
from itertools import pairwise

from pbem.mail.files import read_files
from pbem.moderator.incoming.stages import ReadPost, paragraphs
from pbem.store.model.mail import Passages, SeenMail
from pbem.store.model.senders import LastPost
from pbem.tags.passages import fingerprint
from pbem.tags.post import words_in
from pbem.tags.scan import Mark
from pbem.tags.signatures import without_signature
from pbem.tags.skimming import words
from pbem.tags.verbs import VERBS

_WORDS_KEPT = 120
_LONGEST_EXCUSE = 30  # words
_CHARACTERS = 12 * (_WORDS_KEPT + _LONGEST_EXCUSE)
_FEW_WORDS, _A_SENTENCE = 3, 8
_MANY_PAIRS = 24  # of neighbouring words, so that slips cannot spoil most of them
_RESENDING = ("resend", "resent", "sending", "repost")
_EXCUSES = (*_RESENDING, "sorry", "bounce", "typo", "correct", "fixed", "oops", "duplicate")
_NUMBERS_WEIGHT = 5  # another number is seldom a slip


def _rolling(marks: list[Mark]) -> list[Mark]:
    return [mark for mark in marks if mark.verb in VERBS and VERBS[mark.verb].rolls]


def _words(post: ReadPost) -> list[str]:
    reading = post.reading
    prose = words_in(post.released.post, "") if post.released else reading.prose
    text = paragraphs(without_signature(prose[:_CHARACTERS]), reading.private, reading.posted)
    return words(text[:_CHARACTERS])


def _print_of(post: ReadPost, marks: list[Mark]) -> str:
    """The same words with no roll may well be meant for other people."""
    audience = (post.released or post).conversation.audience
    tags = ["".join(mark.tag.casefold().split()) for mark in marks]
    return fingerprint(*(tags or (str(audience.scene), *map(str, audience.people))))


def _parent(post: ReadPost) -> str:
    return "".join(post.mail.incoming.mail.references[-1:])


def remember(post: ReadPost) -> None:
    mail, rolling = post.mail, _rolling(list(post.repeats.new))
    if rolling or post.released or (post.spoken and not post.repeats.repeated):
        kept = " ".join(_words(post)[:_WORDS_KEPT])
        passage = post.repeats.new[rolling[0]][0] if rolling else ""
        mail.hosted.state.sender(mail.author.address).last_post = LastPost(
            mail.incoming.id, mail.incoming.arrived, _parent(post), _print_of(post, rolling), kept, passage
        )


def is_like_last(post: ReadPost) -> bool:
    """The same rolls, or none, in nearly the words of the sender's last post, answering nothing newer."""
    mail = post.mail
    # In a longer post the tags are known by the words around them, and so are not among the new ones.
    rolling = _rolling(list(post.repeats.new)) or _rolling(mail.text.marks)
    last = mail.hosted.state.sender(mail.author.address).last_post
    if not last or _print_of(post, rolling) != last.tags or _answers_something_newer(post, last):
        return False
    return _rolls_again(post, last) if rolling else _only_says_again(post, last.words.split())


def _rolls_again(post: ReadPost, last: LastPost) -> bool:
    old, new = last.words.split(), _words(post)
    if not (_is_telling(post, last, new) and _nearly_the_same(old, new, len(old) // 6)):
        return False
    passage = post.mail.hosted.store.find(last.passage, Passages)
    return not (passage and passage.open) and not _moves_a_waiting_action(post, last)


def _only_says_again(post: ReadPost, old: list[str]) -> bool:
    mail = post.mail
    if len(old) < _A_SENTENCE or not post.spoken or mail.shown or mail.text.marks:
        return False
    return _nearly_the_same(old, _words(post), 0) and not read_files(mail.incoming.mail)


def _moves_a_waiting_action(post: ReadPost, last: LastPost) -> bool:
    """Whoever declares it again before another audience knows of both."""
    waiting = (each.declaration for each in post.mail.hosted.game.waiting if each.declaration.mail == last.id)
    return any(each.audience != post.conversation.audience for each in waiting)


def _is_telling(post: ReadPost, last: LastPost, new: list[str]) -> bool:
    """People type a bare tag again and again, so it is a resend only by its parent, or if it says so."""
    same_parent = last.parent and last.parent == _parent(post)
    return (
        len(last.words.split()) >= _FEW_WORDS
        or bool(same_parent)
        or any(each.startswith(_RESENDING) for each in new)
    )


def _answers_something_newer(post: ReadPost, last: LastPost) -> bool:
    parent = post.mail.lineage.parent
    if parent is None or _parent(post) in (last.parent, last.id):
        return False
    return (parent.arrived if isinstance(parent, SeenMail) else parent.at) >= last.arrived


def _nearly_the_same(old: list[str], new: list[str], most: int) -> bool:
    """`old` may be only a post's first words."""
    cut = len(old) == _WORDS_KEPT
    new, pairs = new[: _WORDS_KEPT + _LONGEST_EXCUSE] if cut else new, set(pairwise(old))
    if len(pairs) >= _MANY_PAIRS and 2 * len(pairs.intersection(pairwise(new))) < len(pairs):
        return False  # as most posts are, which spares them the costly comparison
    changes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    runs = [(a, b, new[c:d]) for kind, a, b, c, d in changes if kind != "equal"]
    return most >= sum(
        _weight(old[a:b], after) for a, b, after in runs if a < b or not _frames(old, a, after)
    )


def _frames(old: list[str], at: int, added: list[str]) -> bool:
    """Words above or below a whole post may only say that it comes again, in whatever way."""
    if at == _WORDS_KEPT:
        return True
    return at in (0, len(old)) and len(old) > _FEW_WORDS and len(added) <= _LONGEST_EXCUSE


def _weight(before: list[str], after: list[str]) -> int:
    """How many words a change counts for. A mended typo and an excuse count for none."""
    excuse = len(after) <= _LONGEST_EXCUSE and any(word.startswith(_EXCUSES) for word in after)
    if excuse and len(before) <= 1:
        return 0
    was, now = "".join(before), "".join(after)
    if any(map(str.isdigit, was)):
        return _NUMBERS_WEIGHT + len(before)
    return 0 if was and len(now) < 40 and _is_a_typo(was, now) else max(len(before), len(after))


def _is_a_typo(was: str, now: str) -> bool:
    """Its letters in another order, or one in five of them wrong. "Begs" is no slip for "bribes"."""
    alike = sum(each.size for each in SequenceMatcher(None, was, now).get_matching_blocks())
    longer = max(len(was), len(now))
    return sorted(was) == sorted(now) or longer - alike <= max(1, longer // 5)
