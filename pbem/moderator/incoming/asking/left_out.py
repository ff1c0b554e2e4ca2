"""Telling a sender what of their mail was not passed on. One word sends it."""

from msgspec import structs

from pbem import limits
from pbem.game.scenes.in_play import side_scene_called
from pbem.game.views.players import Remark, remark
from pbem.mail.message import Stretch, Zone
from pbem.moderator.incoming.asking import questions
from pbem.moderator.incoming.asking.replies import read_answer, reply_of
from pbem.moderator.incoming.content.comparing import quoted_lines
from pbem.moderator.incoming.content.new_text import new_text
from pbem.moderator.incoming.sender import confirming
from pbem.moderator.incoming.sharing import conversation, parts
from pbem.moderator.incoming.sharing.sharing_out import with_more
from pbem.moderator.incoming.stages import ReadPost, Weighed, paragraphs
from pbem.moderator.outcomes import Ended
from pbem.moderator.outgoing import private
from pbem.moderator.outgoing.audiences import in_words
from pbem.store.model import styles
from pbem.store.model.conversations import TABLE, Audience, Conversation
from pbem.store.model.questions import Answer, Answered, Decision, SendTheRest, Yes
from pbem.systems.reading import scanner
from pbem.tags.mentions import between
from pbem.tags.skimming import unspaced

_SHOWN = 5000  # characters


def defused(text: str) -> str:
    return text and new_text([Stretch(Zone.NEW, styles.plain(text))]).defused


def notes(post: ReadPost) -> tuple[SendTheRest | None, list[Remark]]:
    """What to keep, and what to say. If other words are on offer already, the rest joins them."""
    mail, left = post.mail, post.left_out
    said = [remark("tags_in_files", names=left.with_tags)] if left.with_tags else []
    if post.repeats.resent:
        return None, []
    said += _of_long_quote(post)
    quotes, files = defused(left.quotes), list(dict.fromkeys(left.files))
    if not (rest := paragraphs(left.words, quotes, styles.as_lines(files))):
        return None, said
    goes = _conversation(post)
    note = remark(
        "left_out",
        words=defused(left.words)[:_SHOWN],
        quotes=quotes[:_SHOWN],
        files=[file.name for file in files],
        referee_has_files=left.referee_has_files,
        audience="" if post.unposted else in_words(mail.hosted.game, goes.audience, mail.author),
    )
    if post.unposted:
        post.unposted = with_more(post.unposted, rest)
    return None if post.unposted else SendTheRest(rest, goes), [*said, note]


def _of_long_quote(post: ReadPost) -> list[Remark]:
    is_long = not post.mail.shown and quoted_lines(post.mail.stretches) > limits.COMPARED_LINES
    return [remark("quote_too_long", lines=limits.COMPARED_LINES)] if is_long else []


def _conversation(post: ReadPost) -> Conversation:
    """Where `post` sends it: to the table, if the mail itself spoke to nobody in particular."""
    mail, left = post.mail, post.left_out
    name = "" if left.words or left.quotes else parts.likely_scene(post, left.files)
    if name and (scene := side_scene_called(mail.hosted.game, mail.author, name)):
        return Conversation(scene.audience, scene.thread)
    if post.spoken:
        return post.conversation
    if mail.author.is_referee:
        return (
            post.conversation
            if post.left_out.words
            else Conversation(TABLE, mail.hosted.game.table_scene.thread)
        )
    return post.conversation if post.replies_in else Conversation(TABLE, conversation.thread_for(mail, TABLE))


def takes_the_rest(mail: Weighed) -> Weighed | Ended:
    """After `post`, the mail goes on as if its sender had written what was left out."""
    store = mail.hosted.store
    pending = questions.asked(store, mail.lineage.answered, SendTheRest)
    if not pending or not (answer := _answer_to(pending.topic, mail)):
        return mail
    if is_decided(mail):
        return as_if_written(mail, pending.topic.words, pending.topic.conversation.audience)
    if questions.answer_given(store, pending.id) == Yes():
        sent = private.new_mail(mail.hosted, mail.incoming.id, mail.author, mail.incoming.now)
        private.write(mail.hosted, mail.author, sent, [remark("answered_before")])
        return confirming.unless_it_has_new_tags(mail, Ended.SETTLED_BEFORE) or mail
    store.add(Answered(pending.id, answer))
    if answer != Yes():
        return confirming.unless_it_has_new_tags(mail, Ended.ANSWERED) or mail
    return as_if_written(mail, pending.topic.words, pending.topic.conversation.audience)


def _answer_to(rest: SendTheRest, mail: Weighed) -> Answer | None:
    """Its tags may be sent again beside the word `post`."""
    text = mail.text
    kept = scanner().scan(styles.plain(rest.words)) if text.marks else []
    if [unspaced(each.tag) for each in text.marks] != [unspaced(each.tag) for each in kept]:
        return None
    answer = read_answer(rest, reply_of(mail, "".join(between(text.text, text.marks)).strip()))
    return answer if answer == Yes() or not text.marks else None


def is_decided(mail: Weighed) -> bool:
    """Whether it said `post` earlier, and its sender has now answered our doubt about the words."""
    return mail.incoming.decision.audience is not None


def as_if_written(mail: Weighed, words: str, audience: Audience) -> Weighed:
    """With kept words in the place of its own, which are then checked for asides as any post is."""
    stretches, incoming = (Stretch(Zone.NEW, styles.plain(words), words),), mail.incoming
    if not is_decided(mail):
        incoming = structs.replace(incoming, decision=Decision(audience, is_new=True), is_unchecked=True)
    return structs.replace(mail, incoming=incoming, stretches=stretches, text=new_text(stretches))
