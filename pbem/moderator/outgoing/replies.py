"""What a reply to one person's mail will mean."""

from msgspec import structs

from pbem.game.update import Notice, Update
from pbem.game.views.players import Help, Pose, ReadyToPaste, Remark, View, Welcome
from pbem.game.views.referee import Desk, OpenRulings, Request
from pbem.store.model.actions import Number
from pbem.store.model.conversations import Conversation, in_private
from pbem.store.model.mail import SentMail
from pbem.store.model.people import Person
from pbem.store.model.scenes import Scene

_INVITING = ("reminder", "turn_reminder", "sealed_receipt", "sealed_pass", "action_received")


def settle(
    update: Update, person: Person, sent: SentMail, notices: list[Notice], author: Person | None
) -> None:
    views = [notice.view for notice in notices]
    sent.about += tuple(dict.fromkeys(id for notice in notices for id in notice.about))
    sent.listed += _listed(views)
    sent.is_request = any(isinstance(view, Request) for view in views)
    scene = _side_scene(update, person)
    conversation = _conversation(person, sent, views, author, scene)
    if scene and conversation and not conversation.audience.is_shared:
        conversation = structs.replace(conversation, scene=scene.number)
    sent.conversation = conversation


def _side_scene(update: Update, person: Person) -> Scene | None:
    scene = update.game.scenes.get(update.side_scene) if update.side_scene else None
    return scene if scene and scene.audience.includes(person) else None


def _conversation(
    person: Person, sent: SentMail, views: list[View], author: Person | None, scene: Scene | None
) -> Conversation | None:
    """None makes a reply count as a fresh mail."""
    if person.is_referee:
        return Conversation(in_private(author)) if author and not author.is_referee else sent.conversation
    if not _invites_a_post(views):
        return sent.conversation
    return Conversation(scene.audience) if scene and not isinstance(views[0], Welcome | Help) else None


def _listed(views: list[View]) -> tuple[Number, ...]:
    lists = (view.rulings if isinstance(view, Desk) else view for view in views)
    return tuple(
        Number(request.id) for each in lists if isinstance(each, OpenRulings) for request in each.requests
    )


def _invites_a_post(views: list[View]) -> bool:
    """A welcome, help, reminder or receipt, with nothing of the referee's in it that a reply might answer."""
    inviting = (
        isinstance(view, Welcome | Help | ReadyToPaste)
        or (isinstance(view, Remark) and view.phrase in _INVITING)
        for view in views
    )
    return any(inviting) and not any(isinstance(view, Pose) for view in views)
