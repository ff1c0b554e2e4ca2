"""Words that may not have gone where their writer meant. The writer is told, and one word sends them on."""

from msgspec import structs

from pbem.game.views.players import Remark, remark
from pbem.moderator.incoming.asking import questions
from pbem.moderator.incoming.asking.replies import Reply, read_answer
from pbem.moderator.incoming.sharing import conversation, private_words, signs
from pbem.moderator.incoming.stages import ReadPost
from pbem.moderator.outgoing.audiences import in_words
from pbem.store.model.conversations import TABLE, Conversation, in_private
from pbem.store.model.people import Role
from pbem.store.model.questions import Always, Answered, Never, PostTheseWords, Send
from pbem.store.model.styles import FILE
from pbem.tags import commands as c
from pbem.tags import referee_words
from pbem.tags.mistake import Mistake
from pbem.tags.post import FaultyTag, as_post, words_in, written_in
from pbem.tags.read.pasted_sheets import is_sheet
from pbem.tags.signatures import without_signature
from pbem.tags.skimming import words

_COURTESIES = frozenset(
    words("hi hello hey dear thanks thank you cheers best kind regards wishes yours")
).union(referee_words.WORDS)


def answers_our_offer(post: ReadPost) -> None:
    mail, reading = post.mail, post.reading
    pending = questions.asked(mail.hosted.store, mail.lineage.answered, PostTheseWords)
    answer = pending and reading.blocks_sound and read_answer(pending.topic, Reply(reading.prose))
    if not pending or not answer or post.repeats.resent:
        return
    reading.replace_words("", "")
    post.conversation = Conversation(in_private(mail.author))
    if isinstance(answer, Never):
        mail.author.posts_fresh_mail = False
        return
    if questions.answer_given(mail.hosted.store, pending.id):
        reading.tags.append(FaultyTag("", Mistake("answered_before")))
        return
    mail.hosted.store.add(Answered(pending.id, answer))
    mail.author.posts_fresh_mail |= isinstance(answer, Always) and not mail.author.is_referee
    _send_on(post, pending.topic, to_players=isinstance(answer, Send))


def _send_on(post: ReadPost, kept: PostTheseWords, to_players: bool) -> None:
    game, text = post.mail.hosted.game, written_in(kept.post, "")
    if to_players:
        post.reading.tags += [c.Order(c.Tell(game.people[id].address, text), "") for id in kept.players]
    else:
        private_words.forget(game, text)
        post.released = kept


def offer_fresh_words(post: ReadPost) -> None:
    """A player's fresh mail with no roll goes to the referee, and they may believe it posted."""
    mail = post.mail
    fresh = post.replies_in is None and not post.spoken and not post.repeats.resent
    if not fresh or mail.author.role is not Role.PLAYER or post.reading.posted:
        return
    if _may_be_a_post(post, text := without_signature(post.reading.prose)):
        post.unposted = PostTheseWords(
            as_post(text), Conversation(TABLE, conversation.thread_for(mail, TABLE))
        )


def _may_be_a_post(post: ReadPost, text: str) -> bool:
    """Not one that opens by saying that it is private, or has only courtesies around its private block."""
    written, game = post.reading.post, post.mail.hosted.game
    if signs.unclear_sign(post, text.partition("\n")[0]):
        return False
    if post.reading.private:
        names = words(" ".join(each.name for each in (post.mail.author, *game.referees)))
        return not _COURTESIES.union(names).issuperset(words(text))
    return bool(text or written.files or FILE.search(written_in(written, "")))


def _holds_sheet(post: ReadPost) -> bool:
    tagged = any(isinstance(order.command, c.WriteSheet) for order in post.reading.orders)
    return tagged or is_sheet(post.reading.prose, post.vocabulary.words.sheet)


def as_question(post: ReadPost, side_scene: int) -> tuple[PostTheseWords, Remark] | None:
    """What to keep, and what to tell the author. The referee's `post` goes to the scene concerned."""
    game, author, kept = post.mail.hosted.game, post.mail.author, post.unposted
    if not kept:
        return None
    if not author.is_referee:
        return kept, remark("words_went_to_referee", sheet=_holds_sheet(post))
    if side_scene and (scene := game.scenes.get(side_scene)):
        kept = structs.replace(kept, conversation=Conversation(scene.audience))
    wide = in_words(game, kept.conversation.audience, author)
    if kept.players:
        names = [game.people[id].name for id in kept.players]
        return kept, remark("words_withheld", names=names, text=words_in(kept.post, ""), wide=wide)
    return kept, remark("words_went_nowhere", wide=wide)
