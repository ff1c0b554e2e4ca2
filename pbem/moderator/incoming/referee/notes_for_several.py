"""A note beside one ruling for several rolls, which may be for only one of their players."""

from collections import Counter

from msgspec import structs

from pbem.moderator.incoming.referee.which_ruling import open_questions, waiting_actions
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.actions import Action, Number
from pbem.tags import commands as c
from pbem.tags.mentions import mentions
from pbem.tags.mistake import Offer
from pbem.tags.read.answers import AnswerCommand, write_answer
from pbem.tags.read.verdicts import NOTE


def doubt_note(post: ReadPost, orders: list[c.Order]) -> None:
    """Offers it to the player whom the mail names, or else to the one who confided something."""
    game, commands = post.mail.hosted.game, [each.command for each in orders]
    rules = [each for each in commands if isinstance(each, c.Rule) and each.words]
    shared = {words for words, count in Counter(each.words for each in rules).items() if count > 1}
    if not shared or NOTE.search(post.reading.prose):
        return
    actions = waiting_actions(game, (each.id for each in rules if each.words in shared))
    if not (meant := _likely_for(post, actions)):
        return
    if others := {each.id for each in actions if each.declaration.author != meant.declaration.author}:
        lines = (_written(post, each, others) for each in commands if isinstance(each, AnswerCommand))
        raise Offer("note_for_one", fix="\n".join(lines), name=game.people[meant.declaration.author].name)


def _likely_for(post: ReadPost, actions: list[Action]) -> Action | None:
    game, update, sent = post.mail.hosted.game, post.mail.hosted.update(0), post.mail.lineage.answered
    named = [
        each
        for each in actions
        if mentions(
            post.reading.prose, f"{each.actor.name} {game.people[each.declaration.author].name}".split()
        )
    ]
    if len(named) == 1:
        return named[0]
    asked_first = sorted(actions, key=lambda each: not (sent and each.id in sent.about))
    return next((each for each in asked_first if update.source(each).confided), None)


def _written(post: ReadPost, command: AnswerCommand, without_note: set[Number]) -> str:
    id = Number("") if isinstance(command, c.Tell) else command.id
    if isinstance(command, c.Rule) and id in without_note:
        command = structs.replace(command, words="")
    return write_answer(id, command, post.vocabulary, id in open_questions(post.mail.hosted.game))
