"""[tell]: words for some people alone, or the referee's narration of one roll."""

import re

from msgspec import structs

from pbem.game import numbers
from pbem.game.people import naming
from pbem.game.people.bylines import byline
from pbem.game.rulings import ahead, requests, settling
from pbem.game.tasks import narration
from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import Pose
from pbem.store.model.actions import Action, Number
from pbem.store.model.conversations import Conversation, Thread, in_private
from pbem.store.model.game import Game
from pbem.store.model.people import Person
from pbem.store.model.rulings import ActionRuling, AskRuling, Ruling
from pbem.tags.calls import ID
from pbem.tags.commands import Tell
from pbem.tags.mistake import Mistake
from pbem.tags.read.addressing import normal_id


def tell(update: PostUpdate, command: Tell) -> None:
    if not command.text:
        raise Mistake("nothing_told", fix=f"[tell {command.whom}] … [/tell]")
    if not (number := update.by_referee and re.fullmatch(ID, command.whom)):
        _tell_people(update, command)
    elif ruling := update.game.rulings.get(normal_id(number[1])):
        _tell_asker(update, ruling, command.text)
    else:
        narration.narrate(update, _roll_told_of(update, normal_id(number[1]), command.text), command.text)


def _tell_people(update: PostUpdate, command: Tell) -> None:
    """Two or more, with the author, make a conversation that all of them can answer in."""
    names = naming.split_names(update.game, command.whom)
    audience = in_private(update.author, *(_listener(update.game, name, command) for name in names))
    pose = Pose(byline(update) if audience.is_shared else update.author.name, command.text, private=True)
    if audience.is_shared:
        subject = " & ".join((pose.name, *names))
        update.tell_in(Conversation(audience, Thread(subject)), pose)
    elif update.by_referee and audience.people:
        ruled = update.just_ruled() if command.is_remark else []
        about = next((each for each in ruled if each.declaration.author == audience.people[0]), None)
        settling.pass_on(update, audience.people[0], command.text, about)
        ahead.note_reply(update, audience.people[0], command.text)
        narration.note_told(update, audience.people[0])
    else:
        update.tell_referees(pose)


def _tell_asker(update: PostUpdate, ruling: Ruling, text: str) -> None:
    player = requests.asker(update.game, ruling)
    if not player or player.left:
        raise Mistake("not_at_table", fix=f"[rule {ruling.id}, ok]", name=update.game.name_on(ruling))
    settling.pass_on(update, player.id, text, ruling.action if isinstance(ruling, ActionRuling) else None)
    if isinstance(ruling, AskRuling):
        del update.game.rulings[ruling.id]
    else:
        if isinstance(ruling, ActionRuling) and "?" in text:
            update.game.rulings[ruling.id] = structs.replace(ruling, asked_back=True)
        settling.leave_open(update, ruling.id)


def _roll_told_of(update: Update, id: Number, text: str) -> Action:
    owed, action = update.game.narration_owed, update.action(id)
    if action and action.became:
        action = update.action(action.became)
    if not action and numbers.as_hidden(id) in owed:
        action = update.action(numbers.as_hidden(id))
    if not action:
        raise Mistake("no_such_roll", fix=f"[tell {owed[0]}] {text} [/tell]" if len(owed) == 1 else "", id=id)
    return action


def _listener(game: Game, name: str, command: Tell) -> Person:
    try:
        return naming.person_called(game, name)
    except Mistake as mistake:
        if mistake.swap:  # the words belong in the tag to copy
            mistake.fix = f"{mistake.correct(f'[tell {command.whom}]')} {command.text} [/tell]"
            mistake.swap = None
        raise
