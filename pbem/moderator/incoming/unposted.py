"""Words that may not have gone where their writer meant. The writer is told, and one word sends them on."""

from msgspec import structs

from pbem.game.rulings.requests import asker
from pbem.game.views.players import Remark, remark
from pbem.moderator.incoming import conversation, private_words, questions
from pbem.moderator.incoming.questions import Reply
from pbem.moderator.incoming.stages import ReadPost, paragraphs
from pbem.moderator.outgoing.audiences import in_words
from pbem.store.model.conversations import TABLE, Conversation, in_private
from pbem.store.model.game import Game
from pbem.store.model.people import PersonId, Role
from pbem.store.model.questions import Always, Answered, Never, PostTheseWords, Send
from pbem.store.model.styles import FILE
from pbem.tags import commands as c
from pbem.tags.mistake import Mistake
from pbem.tags.passages import words
from pbem.tags.post import FaultyTag, as_post, words_in, written_in
from pbem.tags.read.answers import without_signature


def answers_our_offer(post: ReadPost) -> None:
    mail, reading = post.mail, post.reading
    pending = questions.asked(mail.hosted.store, mail.lineage.answered, PostTheseWords)
    answer = pending and reading.blocks_sound and questions.read_answer(pending.topic, Reply(reading.prose))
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
    text = written_in(pending.topic.post, "")
    if isinstance(answer, Send):
        people = mail.hosted.game.people
        reading.tags += [c.Order(c.Tell(people[id].address, text), "") for id in pending.topic.players]
    else:
        private_words.forget(mail.hosted.game, text)
        post.released = pending.topic


def offer_fresh_words(post: ReadPost) -> None:
    """A player's fresh mail with no roll goes to the referee, and they may believe it posted."""
    mail, text = post.mail, without_signature(post.reading.prose)
    fresh = post.replies_in is None and not post.spoken and not post.repeats.resent
    has_files = post.reading.post.files or FILE.search(written_in(post.reading.post, ""))
    if fresh and (text or has_files) and mail.author.role is Role.PLAYER and not post.reading.posted:
        post.unposted = PostTheseWords(
            as_post(text), Conversation(TABLE, conversation.thread_for(mail, TABLE))
        )


def withhold_notes(post: ReadPost) -> None:
    """What follows the referee's answer may be their own notes, which are not the player's to read."""
    reading = post.reading
    if not post.mail.author.is_referee:
        return
    prepares = any(_sets_up(order, reading.prose) for order in reading.orders)
    for n, order in enumerate(reading.tags):
        if (
            isinstance(order, c.Order)
            and not order.tag
            and (notes := _notes_in(post, order.command, prepares))
        ):
            players = _listeners(post.mail.hosted.game, order.command, post)
            earlier = post.unposted and words_in(post.unposted.post, "")
            post.unposted = PostTheseWords(as_post(paragraphs(earlier or "", notes)), players=players)
            reading.tags[n] = structs.replace(order, command=_without(order.command, notes))
    reading.tags = [tag for tag in reading.tags if not _is_emptied(tag)]


def _sets_up(order: c.Order, prose: str) -> bool:
    """A roll beside a single line is part of the answer."""
    if not order.tag or order.block:
        return False
    if isinstance(order.command, c.Roll | c.Task):
        return "\n" in without_signature(prose).strip()
    return not isinstance(order.command, c.Rule | c.Tell | c.Request | c.Undo | c.RollMishap)


def _is_emptied(tag: c.Order | FaultyTag) -> bool:
    return (
        isinstance(tag, c.Order) and not tag.tag and isinstance(tag.command, c.Tell) and not tag.command.whom
    )


def _notes_in(post: ReadPost, command: c.Command, prepares: bool) -> str:
    """`prepares` is whether the mail also sets things up, as with a [sheet]."""
    if isinstance(command, c.Tell):
        is_plain_reply = "@" in command.whom and not post.reading.prose.lower().startswith("tell:")
        return command.text if prepares and is_plain_reply and post.reading.prose else ""
    if not isinstance(command, c.Rule) or not command.words:
        return ""
    passed, prose = " ".join(words(command.words)), without_signature(post.reading.prose)
    pieces = prose.split("\n" if prepares else "\n\n")
    if _answers_a_question(post.mail.hosted.game, command):
        pieces = pieces[1:] if prepares else []
    return "\n".join(
        piece for piece in pieces if (said := " ".join(words(piece))) and said in passed and piece != prose
    )


def _answers_a_question(game: Game, command: c.Rule) -> bool:
    return bool(getattr(game.rulings.get(command.id), "question", None))


def _without(command: c.Command, notes: str) -> c.Command:
    if not isinstance(command, c.Rule):
        return c.Tell("", "")
    first = notes.split()[:3]
    kept = command.words.split()
    cut = next(
        (n for n in range(len(kept)) if words(" ".join(kept[n : n + len(first)])) == words(" ".join(first))),
        0,
    )
    return structs.replace(command, words=" ".join(kept[:cut]))


def _listeners(game: Game, command: c.Command, post: ReadPost) -> tuple[PersonId, ...]:
    person = None
    if isinstance(command, c.Tell):
        person = game.person_at(command.whom)
    elif isinstance(command, c.Rule):
        ruling, action = game.rulings.get(command.id), post.mail.hosted.update(0).action(command.id)
        person = asker(game, ruling) if ruling else game.people[action.declaration.author] if action else None
    return (person.id,) if person else ()


def as_question(post: ReadPost, side_scene: int) -> tuple[PostTheseWords, Remark] | None:
    """What to keep, and what to tell the author. The referee's `post` goes to the scene concerned."""
    game, author, kept = post.mail.hosted.game, post.mail.author, post.unposted
    if not kept:
        return None
    if not author.is_referee:
        return kept, remark("words_went_to_referee")
    if side_scene and (scene := game.scenes.get(side_scene)):
        kept = structs.replace(kept, conversation=Conversation(scene.audience))
    wide = in_words(game, kept.conversation.audience, author)
    if kept.players:
        names = [game.people[id].name for id in kept.players]
        return kept, remark("words_withheld", names=names, text=words_in(kept.post, ""), wide=wide)
    return kept, remark("words_went_nowhere", wide=wide)
