"""Words that may not have gone where their writer meant. The writer is told, and one word sends them on."""

import re

from msgspec import structs

from pbem.game.scenes.in_play import scene_for
from pbem.game.update import Update
from pbem.game.views.players import Remark, remark
from pbem.moderator.incoming.arriving.lineage import shared_audience
from pbem.moderator.incoming.asking import edges, left_out, questions, splitting
from pbem.moderator.incoming.asking.replies import after_ruling, read_answer, reply_of
from pbem.moderator.incoming.content.reading import read_post
from pbem.moderator.incoming.sharing import conversation, private_words, scene_words, signs
from pbem.moderator.incoming.stages import ReadPost
from pbem.moderator.outgoing.audiences import in_words
from pbem.store.model.conversations import TABLE, Conversation, Thread, in_private
from pbem.store.model.people import PersonId, Role
from pbem.store.model.questions import Always, Answer, Answered, Decision, Never, PostTheseWords, Send
from pbem.store.model.styles import FILE
from pbem.tags import commands as c
from pbem.tags import courtesies, referee_words
from pbem.tags.mistake import Mistake
from pbem.tags.names import fold
from pbem.tags.post import FaultyTag, as_post, words_in, written_in
from pbem.tags.read.pasted_sheets import is_sheet
from pbem.tags.signatures import without_signature
from pbem.tags.skimming import words
from pbem.tags.worded_asides import spoken_to

_FIRST_SENTENCE = re.compile(r"\A[^.!?(\[\n]++[.!?]")
_OOC = re.compile(r"(?i)\b(?:ooc|p\.?s)\W+")
_READ = 2000  # characters before its end
_COURTESIES = courtesies.WORDS.union(referee_words.WORDS)


def answers_our_offer(post: ReadPost) -> ReadPost:
    mail, reading = post.mail, post.reading
    pending = questions.asked(mail.hosted.store, mail.lineage.answered, PostTheseWords)
    ruling, said = after_ruling(mail, reading.prose) if pending else ("", "")
    reply = pending and reading.blocks_sound and reply_of(mail, said)
    answer = pending and reply and read_answer(pending.topic, reply)
    if not pending or not answer or post.repeats.resent:
        return post
    kept = pending.topic
    if answer == Decision(TABLE):
        kept = structs.replace(kept, conversation=Conversation(TABLE), splits={})
    if left_out.is_decided(mail) and not mail.text.marks:
        return _as_if_written(post, kept)
    answered = _take_answer(post, pending.id, kept, answer)
    if ruling and answered is post:
        reading.replace_words("", ruling)
    return answered


def _take_answer(post: ReadPost, question: str, kept: PostTheseWords, answer: Answer) -> ReadPost:
    mail, reading = post.mail, post.reading
    reading.replace_words("", "")
    post.conversation = Conversation(in_private(mail.author))
    if isinstance(answer, Never):
        mail.author.posts_fresh_mail = False
        return post
    if questions.answer_given(mail.hosted.store, question):
        reading.tags.append(FaultyTag("", Mistake("answered_before")))
        return post
    mail.hosted.store.add(Answered(question, answer))
    mail.author.posts_fresh_mail |= isinstance(answer, Always) and not mail.author.is_referee
    if isinstance(answer, Decision) and answer.is_split:
        return _split(post, kept, answer)
    if isinstance(answer, Send) and answer.to is not None:
        kept = structs.replace(kept, players=(answer.to,))
    return _send_on(post, kept, to_players=isinstance(answer, Send))


def _split(post: ReadPost, kept: PostTheseWords, decision: Decision) -> ReadPost:
    if post.mail.text.marks:  # its tags are private, and cannot go with the words
        post.unposted = kept
        return post
    incoming = structs.replace(post.mail.incoming, decision=decision, is_unchecked=True)
    return _as_if_written(structs.replace(post, mail=structs.replace(post.mail, incoming=incoming)), kept)


def _as_if_written(post: ReadPost, kept: PostTheseWords) -> ReadPost:
    audience, thread = kept.conversation.audience, kept.conversation.thread
    mail = left_out.as_if_written(post.mail, written_in(kept.post, ""), audience)
    post = read_post(edges.as_agreed(mail))
    if (joined := post.conversation.audience).is_shared:
        latest = scene_for(mail.hosted.game, joined).thread
        post.conversation = Conversation(joined, thread if thread.subject or thread.references else latest)
    return post


def _is_in_doubt(post: ReadPost, kept: PostTheseWords) -> bool:
    """Asides that the offer showed are settled by a bare "post"."""
    text, mail = words_in(kept.post, ""), post.mail
    pasted = mail.author.is_referee and private_words.pasted_from(
        mail.hosted, text, kept.conversation.audience
    )
    if pasted or (kept.splits and not mail.text.marks):
        return bool(pasted)
    # A player is offered this only if no label opens the words, and "post" answers for their first sentence.
    unread = text if mail.author.is_referee else _FIRST_SENTENCE.sub("", text)
    return bool(signs.unclear_sign(post, unread) or scene_words.for_side_scenes(_as_if_written(post, kept)))


def _send_on(post: ReadPost, kept: PostTheseWords, to_players: bool) -> ReadPost:
    game, text = post.mail.hosted.game, written_in(kept.post, "")
    players = [game.people[id] for id in kept.listeners]
    meant = structs.replace(kept, conversation=Conversation(in_private(*players))) if to_players else kept
    if _is_in_doubt(post, meant):
        if not post.mail.text.marks:
            return _as_if_written(post, meant)
        post.unposted = kept  # its tags are private, and cannot wait with the words
    elif to_players:
        post.reading.tags += [c.Order(c.Tell(each.address, text), "") for each in players]
    else:
        private_words.forget(game, text)
        post.released = kept
    return post


def offer_fresh_words(post: ReadPost) -> None:
    """A player's fresh mail with no roll goes to the referee, and they may believe it posted.

    So they may of the words beside a pass, which the table sees wherever it is sent, and of those that they
    write in a scene of their own that has ended, or that call another player.
    """
    mail = post.mail
    fresh = post.replies_in is None or _passes(post) or _answers_ended_scene(post) or _calls_a_player(post)
    if (
        not fresh
        or post.spoken
        or post.repeats.resent
        or mail.author.role is not Role.PLAYER
        or post.reading.posted
    ):
        return
    if _may_be_a_post(post, text := without_signature(post.reading.prose)):
        thread = Thread() if post.replies_in else conversation.thread_for(mail, TABLE)
        post.unposted = PostTheseWords(as_post(text), Conversation(TABLE, thread))


def _answers_ended_scene(post: ReadPost) -> bool:
    audience = shared_audience(post.mail.lineage.parent)
    return bool(audience and audience.scene and audience.scene not in post.mail.hosted.game.scenes)


def _calls_a_player(post: ReadPost) -> bool:
    if post.spoken or post.mail.author.is_referee or conversation.addressed(post.mail):
        return False
    names, last = conversation.names_for(post.mail), without_signature(post.reading.prose)[-_READ:]
    to_someone = (each for each in _OOC.sub("", last).split("\n\n") if "you" in words(each))
    called = (word for each in to_someone for word in spoken_to(each, names))
    return not (names.players - names.own).isdisjoint(called)


def _passes(post: ReadPost) -> bool:
    return any(isinstance(each.command, c.Pass) and not each.block for each in post.reading.orders)


def _may_be_a_post(post: ReadPost, text: str) -> bool:
    """Not one that opens by saying that it is private, or has only courtesies around its private block."""
    written, game = post.reading.post, post.mail.hosted.game
    if signs.opens_as_private(post, text):
        return False
    if post.reading.private:
        names = words(" ".join(each.name for each in (post.mail.author, *game.referees)))
        return not _COURTESIES.union(names).issuperset(words(text))
    return bool(text or written.files or FILE.search(written_in(written, "")))


def _holds_sheet(post: ReadPost) -> bool:
    tagged = any(isinstance(order.command, c.WriteSheet) for order in post.reading.orders)
    return tagged or is_sheet(post.reading.prose, post.vocabulary.words.sheet)


def as_question(post: ReadPost, update: Update) -> tuple[PostTheseWords, Remark] | None:
    """What to keep, and what to tell the author. The referee's `post` goes to the scene concerned."""
    game, author, kept = post.mail.hosted.game, post.mail.author, post.unposted
    if not kept:
        return None
    text = left_out.defused(words_in(kept.post, ""))
    if not author.is_referee:
        return kept, remark(
            "words_went_to_referee", sheet=_holds_sheet(post), text=text, replied=bool(post.replies_in)
        )
    if (scene := update.side_scene and game.scenes.get(update.side_scene)) and not _opens_table_scene(post):
        kept = structs.replace(kept, conversation=Conversation(scene.audience))
    elif not kept.listeners:
        kept = structs.replace(kept, players=_members_of_ended_scene(update))
    audience = kept.conversation.audience
    facts: dict[str, object] = {
        "text": text,
        "wide": in_words(game, audience, author),
        "in_scene": not audience.is_table,
        "names": [game.people[id].name for id in kept.listeners],
    }
    if kept.players:
        return kept, remark("words_withheld", **facts)
    splits, parts = _splits(post, kept)
    if not splits:
        return kept, remark("words_went_nowhere", **facts)
    asked = remark("who_is_it_for", cause="went_nowhere", sign="", referee=True, narrow="", **facts | parts)
    return structs.replace(kept, splits=splits), asked


def _members_of_ended_scene(update: Update) -> tuple[PersonId, ...]:
    """Of a side scene that this mail ends."""
    audiences = (each.audience for each in update.opening_scenes)
    return next(
        (each.people for each in audiences if each.scene and each.scene not in update.game.scenes), ()
    )


def _splits(post: ReadPost, kept: PostTheseWords) -> tuple[dict[str, Decision], dict[str, object]]:
    """As they would be offered if the words had been written to their audience."""
    again = _as_if_written(structs.replace(post, mail=post.mail.with_decision(Decision())), kept)
    scene_words.carry_over(structs.replace(post, conversation=kept.conversation), again)
    return splitting.offer(again)


def _opens_table_scene(post: ReadPost) -> bool:
    scenes = (each.command for each in post.reading.orders if isinstance(each.command, c.OpenScene))
    return any(fold(each.name) == fold(post.mail.hosted.game.table_scene.name) for each in scenes)
