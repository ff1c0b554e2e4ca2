"""Keeping the referee's own notes out of an answer that goes to a player. One word sends them after all."""

from itertools import dropwhile

from msgspec import structs

from pbem.game.people import naming
from pbem.game.views.players import remark
from pbem.moderator.incoming.asking.mends import agreed_answer
from pbem.moderator.incoming.referee import orders
from pbem.moderator.incoming.referee.listeners import listeners
from pbem.moderator.incoming.referee.sheet_replies import beyond_the_reply
from pbem.moderator.incoming.referee.which_ruling import numbered
from pbem.moderator.incoming.sharing import own_words
from pbem.moderator.incoming.stages import ReadPost, paragraphs
from pbem.store.model.actions import Number
from pbem.store.model.game import Game
from pbem.store.model.people import PersonId
from pbem.store.model.questions import PostTheseWords
from pbem.tags import commands as c
from pbem.tags.mentions import mentions
from pbem.tags.post import FaultyTag, as_post, words_in
from pbem.tags.read.messages import FOR_ALL
from pbem.tags.read.verdicts import NOTE
from pbem.tags.sentences import SENTENCE_END
from pbem.tags.signatures import without_signature
from pbem.tags.skimming import words


def offer_words_under_dashes(post: ReadPost) -> None:
    """Under a referee's tags or bare ruling they go with nothing, and may be notes of their own."""
    if not post.mail.author.is_referee or post.spoken or post.unposted or post.repeats.resent:
        return
    plain = [order.command for order in post.reading.orders if not order.tag]
    text = own_words.under_dashes(post.reading.prose, post.mail.author.name)
    if text and not any(map(c.words_of, plain)):  # those take along all that follows them
        post.unposted = PostTheseWords(as_post(text), players=_answered_players(post, plain))


def offer_private_block(post: ReadPost) -> None:
    """A player's [private] has a reader. The referee's has none, though it may have been meant for one."""
    text, game = words_in(post.reading.post, "private"), post.mail.hosted.game
    if not post.mail.author.is_referee or not words(text) or post.repeats.resent:
        return
    ids = naming.players_by_word(game)
    named = {PersonId(ids[each.name]) for each in mentions(text, ids)}
    players = tuple(named) or _answered_players(post, [each.command for each in post.reading.orders])
    if len(players) == 1 and not post.unposted:
        post.unposted = PostTheseWords(as_post(text), players=players)
    elif named or not any(each.block == "private" for each in post.reading.tags):
        post.receipts.append(remark("private_has_no_reader"))


def _answered_players(post: ReadPost, commands: list[c.Command]) -> tuple[PersonId, ...]:
    players = [id for command in commands for id in listeners(post, command)]
    players += map(PersonId, orders.player_written_to(post.mail.lineage.answered))
    return tuple(dict.fromkeys(players))


def withhold_notes(post: ReadPost) -> None:
    """What follows the referee's answer may be their own notes, which are not the player's to read."""
    reading = post.reading
    if not post.mail.author.is_referee:
        return
    prepares = any(_sets_up(order, reading.prose) for order in reading.orders)
    for n, order in enumerate(reading.tags):
        if isinstance(order, c.Order) and not order.tag:
            reading.tags[n] = _with_notes_withheld(post, order, prepares)
    reading.tags = [tag for tag in reading.tags if not _is_emptied(tag)]


def withholding(post: ReadPost, read: list[c.Order], told: c.Tell) -> list[c.Order]:
    """These orders without that one, whose words are offered to its player."""
    player = naming.person_called(post.mail.hosted.game, told.whom)
    post.unposted = PostTheseWords(as_post(told.text), players=(player.id,))
    return [
        each for each in read if not (isinstance(each.command, c.Tell) and each.command.text == told.text)
    ]


def _with_notes_withheld(post: ReadPost, order: c.Order, prepares: bool) -> c.Order:
    notes = _notes_in(post, order.command, prepares)
    if not notes or not isinstance(order.command, c.Rule | c.Tell):
        return order
    players = listeners(post, order.command)
    earlier = words_in(post.unposted.post, "") if post.unposted else ""
    post.unposted = PostTheseWords(as_post(paragraphs(earlier, notes)), players=players)
    return structs.replace(order, command=_without(order.command, notes))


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
    if isinstance(command, c.Tell) and command.whom in post.mail.hosted.game.narration_owed:
        return _aside_in_narration(post, command)
    if isinstance(command, c.Tell):
        is_plain_reply = "@" in command.whom and not post.reading.prose.lower().startswith("tell:")
        doubted = prepares and is_plain_reply and post.reading.prose
        return beyond_the_reply(post, command) if doubted else ""
    return _notes_in_ruling(post, command, prepares) if isinstance(command, c.Rule) and command.words else ""


def _aside_in_narration(post: ReadPost, command: c.Tell) -> str:
    """Narration speaks of characters. A later paragraph that names the player is for them alone."""
    game, action = post.mail.hosted.game, post.mail.hosted.update(0).action(Number(command.whom))
    if not action or not action.declaration.audience.is_shared:
        return ""
    own = set(words(game.people[action.declaration.author].name)[:1]) - set(words(action.actor.name))
    later = command.text.split("\n\n")[1:]
    return "\n\n".join(dropwhile(lambda paragraph: own.isdisjoint(words(paragraph)), later))


def _notes_in_ruling(post: ReadPost, command: c.Rule, prepares: bool) -> str:
    if NOTE.search(agreed_answer(post.mail.incoming.decision)):  # they have seen it offered as the note
        return ""
    if command.only_words and not _answers_a_question(post.mail.hosted.game, command):  # it is put off
        return command.words
    if for_all := _meant_for_all(post, command):
        return for_all
    passed, prose = " ".join(words(command.words)), without_signature(post.reading.prose)
    pieces = prose.split("\n" if prepares else "\n\n")
    if _answers_a_question(post.mail.hosted.game, command):
        pieces = pieces[1:] if prepares else []
    return "\n".join(
        piece for piece in pieces if (said := " ".join(words(piece))) and said in passed and piece != prose
    )


def _meant_for_all(post: ReadPost, command: c.Rule) -> str:
    """From a sentence of its note that says "tell everyone", unless the other rolls have that note too."""
    notes = [each.words for _, each in numbered(post.reading.orders) if isinstance(each, c.Rule)]
    later = dropwhile(lambda each: not FOR_ALL.search(each), SENTENCE_END.split(command.words))
    return " ".join(later) if notes.count(command.words) == 1 else ""


def _answers_a_question(game: Game, command: c.Rule) -> bool:
    return bool(getattr(game.rulings.get(command.id), "question", None))


def _without(command: c.Rule | c.Tell, notes: str) -> c.Command:
    if not isinstance(command, c.Rule):
        kept = command.text.removesuffix(notes).strip()
        return c.Tell(command.whom if kept else "", kept)
    first, said = notes.split()[:3], command.words.split()
    cut = next(
        (n for n in range(len(said)) if words(" ".join(said[n : n + len(first)])) == words(" ".join(first))),
        0,
    )
    return structs.replace(command, words=" ".join(said[:cut]))
