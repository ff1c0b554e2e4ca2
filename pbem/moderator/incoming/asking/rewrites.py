"""The answer to "Who is it for?" may be the same post again, with its secret in a block."""

from msgspec import structs

from pbem.mail import text as mail_text
from pbem.mail.headers import read_mail
from pbem.mail.message import Zone
from pbem.moderator.incoming.asking import questions
from pbem.moderator.incoming.stages import Weighed
from pbem.store.model.questions import Answered, Decision, InDoubt, No
from pbem.tags.edges import words_for_all
from pbem.tags.mentions import between
from pbem.tags.signatures import without_signature
from pbem.tags.skimming import words

_BLOCK_ENDS = ("/private", "/tell")


def has_private_block(mail: Weighed) -> bool:
    return any(each.verb in _BLOCK_ENDS for each in mail.text.marks)


def in_place_of_kept(mail: Weighed) -> Weighed:
    """If it has no new word outside its blocks, those are for the audience that the first had."""
    store, incoming, text = mail.hosted.store, mail.incoming, mail.text
    if incoming.confirmed or incoming.answered or not has_private_block(mail):
        return mail
    pending = questions.asked(store, mail.lineage.answered, InDoubt)
    if not pending or "private" not in pending.topic.choices or questions.answer_given(store, pending.id):
        return mail
    for_all = "".join(between(words_for_all(text.text, text.marks, True), text.marks))
    said = set(words(without_signature(for_all)))
    if not said or not said <= _words_of(mail, pending.topic):
        return mail
    store.add(Answered(pending.id, No()))
    decision = Decision(pending.topic.choices["post"].audience)
    return structs.replace(mail, incoming=structs.replace(incoming, decision=decision, is_unchecked=True))


def _words_of(mail: Weighed, doubt: InDoubt) -> set[str]:
    stretches = mail_text.read_text(read_mail(mail.hosted.store.files.kept(doubt.mail)))
    return {word for each in stretches if each.zone is Zone.NEW for word in words(each.text)}
