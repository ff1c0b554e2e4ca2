"""Keeping an unproven mail until one reply from its sender's real address vouches for it."""

import re

from msgspec import structs

from pbem.game.people import welcomes
from pbem.game.views.players import Remark, remark
from pbem.mail.headers import read_mail
from pbem.moderator.incoming.asking import following, questions
from pbem.moderator.incoming.asking.questions import Pending
from pbem.moderator.incoming.asking.replies import Reply, length_in_words, read_answer
from pbem.moderator.incoming.content.new_text import defused, print_of
from pbem.moderator.incoming.content.repeats import sift
from pbem.moderator.incoming.sender import loops
from pbem.moderator.incoming.sharing import conversation
from pbem.moderator.incoming.stages import FromMember, Incoming, Proven, Weighed, WithText
from pbem.moderator.outcomes import Asked, Ended, Outcome, Released
from pbem.moderator.outgoing import private
from pbem.moderator.outgoing.dispatch import dispatch
from pbem.store.model.conversations import TABLE, Conversation, in_private
from pbem.store.model.mail import SeenMail
from pbem.store.model.questions import Answer, Answered, Decision, DidYouSend, Topic, Yes
from pbem.store.model.troubles import UnprovenLoop
from pbem.tags.signatures import without_signature
from pbem.tokens import without_keys

_ONLY_HELP = re.compile(r"(?i)\[help(?: ([a-z]{1,40}))?\]")
_EXCERPT = 20_000
_FEW_WORDS, _A_PLEA = 4, 40
_UNDECIDED = Decision()


def unproven_chat(mail: Weighed) -> Ended | None:
    """The table has it already and it asks nothing of us, so there is nothing to confirm."""
    if isinstance(mail.proof, Proven) or not mail.shown:
        return None
    if mail.text.marks or mail.lineage.answered or sift(mail).buried:
        return None
    mail.hosted.store.add(SeenMail(mail.incoming.id, conversation=Conversation(TABLE)))
    scene = mail.hosted.game.table_scene
    if not scene.thread.reply_to and conversation.audience_replied_in(mail) == TABLE:
        scene.thread = conversation.thread_for(mail, TABLE)
    return Ended.CHAT


def ask_did_you_send(mail: Weighed) -> Outcome | None:
    """The mail changes nothing, not even its id's being seen: the real one may be on its way."""
    if isinstance(mail.proof, Proven):
        return None
    hosted, incoming, repeats = mail.hosted, mail.incoming, sift(mail)
    id = f"{incoming.id} {repeats.whole}"
    if questions.was_asked(hosted.store, id):
        return Asked.DID_YOU_SEND_BEFORE
    if loops.goes_unanswered(mail, mail.activity(proven=False), repeats.new):
        hosted.game.note_trouble(UnprovenLoop(mail.author.name))
        return Ended.UNPROVEN_LOOP
    if (topic := _help_wanted(mail)) is not None:
        # It changes nothing, and goes where the question would.
        welcomes.give_help(update := hosted.update(incoming.now), mail.author, topic)
        dispatch(hosted, update, f"help {id}")
        return Ended.UNPROVEN_HELP
    question = remark("confirm", **shown(mail), route=bool(mail.proof.route), referee=mail.author.is_referee)
    ask_sender(mail, "confirm", id, DidYouSend(*keep(mail), mail.proof.route), [question])
    return Asked.DID_YOU_SEND


def _help_wanted(mail: Weighed) -> str | None:
    """The topic, if that is all that the mail is for. A player's words are for the referee too."""
    if asked := _ONLY_HELP.fullmatch(without_signature(mail.text.text).strip()):
        return (asked[1] or "").lower()
    has_only_words = mail.author.is_referee and not (mail.text.marks or mail.lineage.parent)
    asks = (
        mail.incoming.mail.subject.lower().strip(" ?!.") == "help"
        and length_in_words(mail.text.text) < _A_PLEA
    )
    return "" if has_only_words and asks else None


def keep(mail: WithText) -> tuple[bytes, float]:
    """Gives what a question must hold to `release` it."""
    return mail.hosted.store.files.keep(mail.incoming.mail.raw), mail.incoming.arrived


def ask_sender(mail: FromMember, kind: str, id: str, topic: Topic, notes: list[Remark]) -> None:
    sent = following.new_mail(mail, f"{kind} {id}")
    questions.ask(mail.hosted.store, sent, id, topic)
    private.write(mail.hosted, mail.author, sent, notes)


def shown(mail: WithText) -> dict[str, str]:
    """The facts by which its sender will know a kept mail."""
    return {"subject": without_keys(mail.incoming.mail.subject)[:80], "text": _excerpt(mail)}


def _excerpt(mail: WithText) -> str:
    """Every tag is shown, however long the mail."""
    text = mail.text.defused.strip()
    if len(text) <= _EXCERPT:
        return text
    return "\n".join((text[:_EXCERPT] + "…", *map(defused, mail.text.marks)))


def answers_did_you_send(mail: Weighed) -> Outcome | None:
    """Any tags beside the answer are judged after the kept mail, since they may quote it."""
    store, incoming = mail.hosted.store, mail.incoming
    if incoming.answered:
        return unless_it_has_new_tags(mail, Ended.ANSWERED)
    pending = None if incoming.confirmed else questions.asked(store, mail.lineage.answered, DidYouSend)
    if not pending or not (answer := read_answer(pending.topic, Reply(mail.text.text))):
        return None
    if not questions.answer_given(store, pending.id):
        store.add(Answered(pending.id, answer))
        if answer == Yes():
            return _trust_and_release(mail, pending)
    return unless_it_has_new_tags(mail, _too_late(answer))


def _too_late(answer: Answer) -> Ended:
    return Ended.SETTLED_BEFORE if answer == Yes() else Ended.DISOWNED


def _trust_and_release(mail: FromMember, pending: Pending[DidYouSend]) -> Released:
    kept, sender = pending.topic, mail.hosted.state.sender(mail.author.address)
    sender.unproven.idle_replies = []
    if kept.route and kept.route not in sender.routes:
        sender.routes.append(kept.route)
    return release(mail, [(kept.mail, kept.arrived)])


def release(answer: FromMember, kept: list[tuple[bytes, float]], decision: Decision = _UNDECIDED) -> Released:
    """Mails that were kept, each with its time of arrival, go in as proven. Then so does the answer."""
    incoming, game = answer.incoming, answer.hosted.name
    mails = (
        Incoming(read_mail(answer.hosted.store.files.kept(packed)), arrived, incoming.now, game=game)
        for packed, arrived in kept
    )
    return Released(
        tuple(structs.replace(each, admitted=True, confirmed=True, decision=decision) for each in mails),
        structs.replace(incoming, game=game, admitted=True, answered=True),
    )


def ask_again(
    mail: FromMember, question: str, choices: list[str], most: int = _FEW_WORDS, takes_tags: bool = False
) -> Ended | None:
    """A few words that answer nothing were still meant as the answer, and are passed to nobody."""
    if mail.text.marks or length_in_words(mail.text.text) > most:
        return None
    sent = following.new_mail(mail, mail.incoming.id)
    sent.questions = (question,)
    if not loops.goes_unanswered(mail, mail.activity(proven=True)):
        private.write(
            mail.hosted, mail.author, sent, [remark("choose_a_word", words=choices, takes_tags=takes_tags)]
        )
    return unless_it_has_new_tags(mail, Ended.NOT_UNDERSTOOD)


def say_it_is_settled(mail: FromMember) -> Ended | None:
    return end_with(mail, Ended.SETTLED_BEFORE, remark("answered_before"))


def end_with(mail: FromMember, outcome: Ended, note: Remark) -> Ended | None:
    if ended := unless_it_has_new_tags(mail, outcome):
        private.write(mail.hosted, mail.author, following.new_mail(mail, mail.incoming.id), [note])
    return ended


def unless_it_has_new_tags(mail: FromMember, outcome: Ended) -> Ended | None:
    if sift(mail).new:
        return None
    private_talk = Conversation(in_private(mail.author))
    mail.hosted.store.add(SeenMail(mail.incoming.id, mail.author.id, print_of(mail.text.marks), private_talk))
    return outcome
