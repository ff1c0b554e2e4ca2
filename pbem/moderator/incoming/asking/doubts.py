"""When the signs disagree, nothing is done with a mail, and its sender is asked. One word answers.

The mail is kept whole. The answer sends it through the pipeline again, with that decision.
"""

from msgspec import Struct, structs

from pbem.game.scenes.in_play import side_scene_called
from pbem.game.views.players import Remark, remark
from pbem.moderator.incoming.asking import following, held_actions, questions, rewrites, splitting
from pbem.moderator.incoming.asking.kept_post import only_asks
from pbem.moderator.incoming.asking.mends import offered_answer
from pbem.moderator.incoming.asking.replies import (
    Reply,
    agrees_after_a_remark,
    length_in_words,
    may_agree,
    read_among,
    read_answer,
    reply_of,
)
from pbem.moderator.incoming.content import near_repeats
from pbem.moderator.incoming.content.repeats import sift
from pbem.moderator.incoming.referee import in_the_open, second_thoughts
from pbem.moderator.incoming.sender import confirming
from pbem.moderator.incoming.sharing import (
    conversation,
    notes_answered,
    private_words,
    scene_words,
    secrets,
    signs,
)
from pbem.moderator.incoming.stages import FromMember, ReadPost, Weighed
from pbem.moderator.outcomes import Asked, Ended, Outcome
from pbem.moderator.outgoing.audiences import in_words
from pbem.store.model.conversations import TABLE, Audience, in_private
from pbem.store.model.questions import Answered, Decision, InDoubt, No, SendAgain
from pbem.tags.commands import Task
from pbem.tags.passages import fingerprint
from pbem.tags.post import words_in
from pbem.tags.read.yes_and_no import apologises
from pbem.tags.signatures import without_signature
from pbem.tags.skimming import words

_A_SENTENCE, _A_LINE = 25, 10  # words


class Doubt(Struct, frozen=True):
    why: Remark
    choices: dict[str, Decision]  # by the word that chooses


def ask_if_in_doubt(post: ReadPost) -> Outcome | None:
    if post.repeats.resent and not post.repeats.new:
        return None
    doubts = (_of_audience, _of_a_new_pose, _of_words_for_us, _of_pasted_words, _of_a_resend)
    doubt = next(filter(None, (each(post) for each in doubts)), None)
    return ask(post.mail, doubt, post) if doubt else None


def ask(mail: FromMember, doubt: Doubt, post: ReadPost | None = None) -> Outcome:
    hosted, incoming = mail.hosted, mail.incoming
    id = f"{incoming.id} {doubt.why.phrase} {fingerprint(mail.text.text)}"
    id += " edged" * bool(incoming.decision.edges)
    if questions.was_asked(hosted.store, id):
        return Asked.IN_DOUBT_BEFORE
    has_it = [each.name for each in conversation.addressed(mail)]
    kept = remark("mail_kept", **confirming.shown(mail), shown=mail.shown, has_it=has_it)
    conversation.note_kept(mail)
    waits = held_actions.keep_round_open(post) if post else []
    topic = InDoubt(*confirming.keep(mail), doubt.choices)
    confirming.ask_sender(mail, "doubt", id, topic, [doubt.why, kept, *waits])
    return Asked.IN_DOUBT


def answers_a_doubt(mail: Weighed) -> Outcome | None:
    store = mail.hosted.store
    pending = None if mail.incoming.confirmed else questions.asked(store, mail.lineage.answered, InDoubt)
    if not pending:
        return None
    reply = reply_of(mail, mail.text.text, bool(sift(mail).new))
    answer = read_answer(pending.topic, reply)
    if pending.topic.is_offer and not isinstance(answer, Decision):
        is_for_us = _is_for_us(pending.topic, reply)
        return _decline(mail, pending.id, None if answer else list(pending.topic.choices), is_for_us)
    if not answer:
        return confirming.ask_again(mail, pending.id, list(pending.topic.choices), most=_A_SENTENCE)
    if questions.answer_given(store, pending.id):
        return confirming.say_it_is_settled(mail)
    store.add(Answered(pending.id, answer))
    if isinstance(answer, Decision):
        return confirming.release(mail, [(pending.topic.mail, pending.topic.arrived)], answer)
    return _drop(mail, pending.topic)


def _is_for_us(offer: InDoubt, reply: Reply) -> bool:
    """Only to an offered ruling is "No, …" a new try."""
    declines = not offered_answer(offer) and "no" in read_among(reply, ()).meant
    agrees = may_agree(reply) or agrees_after_a_remark(reply)
    return declines or agrees or without_signature(reply.words).endswith("?")


def _drop(mail: FromMember, doubt: InDoubt) -> Ended | None:
    """A "no" to "Is this a second roll?" may mean "it is an edit", so its writer is told what stands."""
    if "roll" in doubt.choices:
        return confirming.end_with(mail, Ended.DROPPED, remark("second_dropped"))
    return confirming.unless_it_has_new_tags(mail, Ended.DROPPED)


def _decline(mail: FromMember, offer: str, choices: list[str] | None, is_for_us: bool) -> Outcome | None:
    """A reply that may roll takes the kept mail's place, so a later "yes" must not roll that too."""
    if questions.answer_given(mail.hosted.store, offer):
        return None
    if (mail.author.is_referee and not is_for_us) or not all(map(only_asks, mail.text.marks)):
        mail.hosted.store.add(Answered(offer, No()))
    elif choices:  # a few words that answer nothing are likelier for us than for the table
        return confirming.ask_again(mail, offer, choices, most=_A_SENTENCE, takes_tags=True)
    return None


def _deciding(post: ReadPost, **changes: object) -> Decision:
    return structs.replace(post.mail.incoming.decision, **changes)


def _of_audience(post: ReadPost) -> Doubt | None:
    mail, audience = post.mail, post.conversation.audience
    if mail.incoming.is_unchecked:
        return _of_kept_words(post)
    if mail.incoming.decision.audience or mail.shown:
        return None
    if _is_referees_fresh_roll(post):
        return _between(post, "fresh_roll", TABLE, audience)
    if audience.is_shared and following.has_new_words(mail):
        return _between(post, "rewritten", audience, in_private(mail.author))
    if not audience.is_shared:
        return _of_a_rewritten_mail(post) or _of_a_new_try(post) or _of_signs_in_posts(post)
    return _of_shared_post(post)


def _of_shared_post(post: ReadPost) -> Doubt | None:
    doubt = _of_other_signs(post) or _of_signs_in_posts(post) or _of_another_scenes_meter(post)
    return doubt or _of_a_ruling(post) or _of_an_amendment(post)


def _of_a_ruling(post: ReadPost) -> Doubt | None:
    if not (likely := post.mail.author.is_referee and in_the_open.likely_ruling(post)):
        return None
    action, ruling = likely
    as_ruling = _deciding(post, audience=in_private(post.mail.author), mends=((("", ruling),),))
    why = remark("ruling_or_post", name=action.actor.name, label=action.label, ruling=ruling)
    return Doubt(why, {"yes": as_ruling, **_as_mere_words(post)})


def _of_an_amendment(post: ReadPost) -> Doubt | None:
    if not (likely := post.mail.author.is_referee and second_thoughts.likely_amendment(post)):
        return None
    (action, ruling), audience = likely, post.conversation.audience
    why = remark("amendment_or_post", name=action.actor.name, label=action.label, ruling=ruling)
    amending = _deciding(post, audience=audience, mends=((("", ruling),),))
    return Doubt(why, {"yes": amending, **_as_mere_words(post)})


def _as_mere_words(post: ReadPost) -> dict[str, Decision]:
    """Whoever says that their words are no ruling still means them."""
    return dict.fromkeys(("no", "post"), _deciding(post, audience=post.conversation.audience))


def _of_kept_words(post: ReadPost) -> Doubt | None:
    """Their writer has chosen the audience, but may have forgotten an aside."""
    return _of_unclear_signs(post) or _of_signs_in_posts(post)


def _of_a_rewritten_mail(post: ReadPost) -> Doubt | None:
    """A whole mail in answer to "Who is it for?" may be the kept one again, or words for the referee."""
    pending = questions.asked(post.mail.hosted.store, post.mail.lineage.answered, InDoubt)
    if not pending or post.mail.incoming.answered or not post.reading.prose or post.reading.posted:
        return None
    wide = pending.topic.choices.get("post", Decision()).audience
    return _between(post, "rewritten", wide, post.conversation.audience) if wide else None


def _of_a_new_try(post: ReadPost) -> Doubt | None:
    """In reply to the refusal of an open action, a task is likelier the next one than a secret."""
    answered, orders = post.mail.lineage.answered, post.reading.orders
    is_open = any(
        isinstance(each.command, Task) and secrets.rolls_openly(each) and not each.block for each in orders
    )
    if not (answered and answered.invites_try and is_open and post.reading.sound):
        return None
    return _between(post, "new_try", TABLE, post.conversation.audience)


def _of_words_for_us(post: ReadPost) -> Doubt | None:
    """A few words with no tag, in reply to a correction, would be posted and leave the roll undone."""
    mail, audience = post.mail, post.conversation.audience
    if mail.text.marks or mail.shown or mail.incoming.decision.audience or not audience.is_shared:
        return None
    corrected = questions.asked(mail.hosted.store, mail.lineage.answered, SendAgain)
    had_a_faulty_tag = corrected and "" in corrected.topic.tags
    if not had_a_faulty_tag or post.reading.faulty or not 0 < length_in_words(mail.text.text) <= _A_SENTENCE:
        return None
    return Doubt(remark("reply_has_no_tag"), {"post": _deciding(post, audience=audience)})


def _of_a_new_pose(post: ReadPost) -> Doubt | None:
    """Words beside a mend would take the place of the post, though they may only be a remark to us."""
    mail, decision, new = post.mail, post.mail.incoming.decision, post.reading.prose
    corrected = questions.asked(mail.hosted.store, mail.lineage.answered, SendAgain)
    is_mended = post.repeats.new and post.reading.sound and not (decision.audience or decision.keeps_pose)
    kept = words(words_in(corrected.topic.post, "")) if corrected and is_mended else []
    if not kept or kept == words(new) or not _may_be_a_remark(new, len(kept)):
        return None
    replacing = _deciding(post, audience=post.conversation.audience)
    return Doubt(remark("which_words"), {"yes": _deciding(post, keeps_pose=True), "post": replacing})


def _may_be_a_remark(new: str, kept: int) -> bool:
    """It apologises, or is far shorter than the `kept` words."""
    length = len(words(without_signature(new)))
    return 2 * length + _A_LINE < kept or (length <= _A_SENTENCE and apologises(new))


def _of_another_scenes_meter(post: ReadPost) -> Doubt | None:
    scene = post.meters_scene
    return _between(post, "side_meter", post.conversation.audience, scene) if scene else None


def _of_other_signs(post: ReadPost) -> Doubt | None:
    mail, audience = post.mail, post.conversation.audience
    if audience.people == (mail.author.id,):  # alone in a scene, they have nobody to hide it from
        return None
    if conversation.leaves_someone_out(mail, audience):
        return _between(post, "addressed", audience, conversation.addressed_audience(mail))
    if address := conversation.stranger_addressed(mail):
        return _between(post, "stranger", audience, conversation.addressed_audience(mail), address)
    if quoted := _private_mail_quoted(mail, audience):
        return _between(post, "quotes_private", audience, quoted)
    if notes_answered.seems_to(post) and not mail.incoming.decision.is_split:
        return _with_split(post, "answers_note")
    return _of_unclear_signs(post)


def _of_unclear_signs(post: ReadPost) -> Doubt | None:
    is_seen = conversation.all_have_it(post.mail, post.conversation.audience)
    in_prose = "" if is_seen else signs.sign_in_prose(post)
    cause, sign = "sign", in_prose or signs.sign_in_rolls(post)
    if not sign and (found := scene_words.for_side_scenes(post)):
        cause, sign = "side_scene", found[0].scene
    return _with_split(post, cause, sign) if sign else None


def _with_split(post: ReadPost, cause: str, sign: str = "") -> Doubt:
    choices, facts = splitting.offer(post)
    doubt = _between(post, cause, post.conversation.audience, in_private(post.mail.author), sign, **facts)
    doubt.choices.update(choices)
    return doubt


def _of_signs_in_posts(post: ReadPost) -> Doubt | None:
    """A post block cannot be made private, so "private" is no answer."""
    if not post.reading.blocks_sound:
        return None
    if not (sign := (in_post := signs.sign_in_posts(post)) or signs.sign_in_narration(post)):
        return None
    choices, split = splitting.offer(post) if in_post else ({}, {})
    why = remark(
        "who_is_it_for",
        cause="sign_in_post" if in_post else "sign_in_narration",
        sign=sign,
        referee=post.mail.author.is_referee,
        wide="",
        narrow="",
        **splitting.NO_SPLIT | split,
    )
    return Doubt(why, {"post": _deciding(post, audience=post.conversation.audience), **choices})


def _between(
    post: ReadPost, cause: str, wide: Audience, narrow: Audience, sign: str = "", **split: object
) -> Doubt:
    game, author = post.mail.hosted.game, post.mail.author
    choices = {"post": _deciding(post, audience=wide), "private": _deciding(post, audience=narrow)}
    facts = {
        "wide": in_words(game, wide, author),
        "narrow": in_words(game, narrow, author),
        "has_blocks": rewrites.has_private_block(post.mail),
        **splitting.NO_SPLIT,
        **split,
    }
    return Doubt(remark("who_is_it_for", cause=cause, sign=sign, referee=author.is_referee, **facts), choices)


def _is_referees_fresh_roll(post: ReadPost) -> bool:
    """With a post block, they have said what is for the table."""
    reading = post.reading
    fresh = (
        post.mail.author.is_referee and post.replies_in is None and not (reading.posted or reading.posted_to)
    )
    return fresh and any(secrets.rolls_openly(tag) and not tag.block for tag in reading.tags)


def _private_mail_quoted(mail: FromMember, audience: Audience) -> Audience | None:
    """The conversation of a quoted mail that some of this audience have not seen."""
    for sent in mail.lineage.quoted:
        quoted = sent.conversation.audience if sent.conversation else TABLE
        same_scene = quoted.scene and quoted.scene == audience.scene
        if quoted.includes(mail.author) and not (
            same_scene or quoted.covers(audience) or sent is mail.lineage.answered
        ):
            return quoted if quoted.is_shared else in_private(mail.author)
    return None


def _of_pasted_words(post: ReadPost) -> Doubt | None:
    mail = post.mail
    if not mail.author.is_referee or mail.shown or mail.incoming.decision.may_quote:
        return None
    game, reading = mail.hosted.game, post.reading
    spoken = [(reading.prose if post.spoken else "", post.conversation.audience), (reading.posted, TABLE)]
    for name, text in reading.posted_to.items():
        scene = side_scene_called(game, mail.author, name)
        spoken.append((text, scene.audience if scene else TABLE))
    for text, audience in spoken:
        if name := private_words.pasted_from(mail.hosted, text, audience):
            return Doubt(remark("private_words_pasted", name=name), {"post": _deciding(post, may_quote=True)})
    return None


def _of_a_resend(post: ReadPost) -> Doubt | None:
    incoming = post.mail.incoming
    borrows_id = bool(incoming.own_id and post.repeats.new)
    if incoming.decision.is_new or not (borrows_id or near_repeats.is_like_last(post)):
        return None
    again = remark("is_it_new") if post.mail.text.marks else remark("is_it_sent_again")
    why = remark("same_message_id") if borrows_id else again
    return Doubt(why, dict.fromkeys(("roll", "yes", "post"), _deciding(post, is_new=True)))
