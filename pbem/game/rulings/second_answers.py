"""When two referees answer one ruling, the first stands and the second is told."""

from pbem.game.update import PostUpdate
from pbem.game.views.players import remark
from pbem.tags.commands import Rule


def comes_second(update: PostUpdate, command: Rule) -> bool:
    """True, and the referee is told, if another ruled after the mail that this one answers was written."""
    answered, game = update.post.answers, update.game
    if not answered or command.id not in (*answered.about, *answered.listed):
        return False
    action = game.ready.get(command.id) or update.action(command.id)
    if (
        not action
        or not action.ruled_by
        or action.ruled_by == update.author.id
        or action.ruled_at <= answered.at
    ):
        return False
    update.answer(
        remark("ruled_by_another", id=action.became or action.id, name=game.people[action.ruled_by].name)
    )
    return True
