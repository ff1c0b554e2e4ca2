"""The mails of ours that follow a correction. The mend may come in reply to any of them."""

from msgspec import structs

from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.incoming.arriving.lineage import Lineage
from pbem.moderator.incoming.asking import questions
from pbem.moderator.incoming.asking.kept_post import only_asks
from pbem.moderator.incoming.asking.questions import Pending
from pbem.moderator.incoming.asking.replies import Reply, read_answer
from pbem.moderator.incoming.content.new_text import NewText
from pbem.moderator.incoming.stages import FromMember, ReadPost
from pbem.moderator.outgoing import private
from pbem.store.model.mail import SentMail
from pbem.store.model.people import Person
from pbem.store.model.questions import SendAgain
from pbem.tags.mentions import between
from pbem.tags.post import words_in

_ROLLING = frozenset(("task", "roll", "check", "retry"))  # one may be the mend of another


def correction(hosted: HostedGame, answered: SentMail | None) -> Pending[SendAgain] | None:
    """The one that this mail of ours is, or follows."""
    first = hosted.sent(answered.follows) if answered and answered.follows else answered
    return questions.asked(hosted.store, first, SendAgain)


def new_mail(mail: FromMember, cause: str) -> SentMail:
    """Our answer to a mail of which nothing was played."""
    sent = private.new_mail(mail.hosted, cause, mail.author, mail.incoming.now)
    if corrected := correction(mail.hosted, mail.lineage.answered):
        sent.follows = corrected.id
    return sent


def leaves_post_kept(post: ReadPost) -> bool:
    """It answers a correction with no more than a request, such as [help]."""
    mail = post.mail
    says_nothing = all(map(only_asks, mail.text.marks)) and (mail.text.marks or not mail.text.text.strip())
    return bool(says_nothing and correction(mail.hosted, mail.lineage.answered))


def still_kept(post: ReadPost) -> SendAgain:
    corrected = leaves_post_kept(post) and correction(post.mail.hosted, post.mail.lineage.answered)
    return corrected.topic if corrected else SendAgain()


def with_correction(hosted: HostedGame, author: Person, lineage: Lineage, text: NewText) -> Lineage:
    """A reply with the kept post's kind of tag answers the correction, whichever later mail is its parent."""
    later = lineage.answered
    if not (later and later.follows and (corrected := correction(hosted, later))):
        return lineage
    is_open = later.questions or later.follows in hosted.state.sender(author.address).unanswered
    if not (is_open and _may_mend(corrected.topic, text)):
        return lineage
    quoted = [each for each in lineage.quoted if each.follows != later.follows]
    return structs.replace(lineage, answered=hosted.sent(later.follows), quoted=quoted, later=later)


def _may_mend(kept: SendAgain, text: NewText) -> bool:
    verbs = {mark.verb for mark in text.marks}
    return not verbs.isdisjoint(kept.verbs) or bool(verbs & _ROLLING and _ROLLING.intersection(kept.verbs))


def has_new_words(mail: FromMember) -> bool:
    """Beside its mend, in reply to a later mail. That mail did not say that they would be posted."""
    corrected = mail.lineage.later and correction(mail.hosted, mail.lineage.later)
    if not corrected:
        return False
    words = "".join(between(mail.text.text, mail.text.marks)).strip()
    kept = words_in(corrected.topic.post, "")
    is_same = words.split() == kept.split()
    return not (is_same or read_answer(corrected.topic, Reply(words, True, mail.author.name)))
