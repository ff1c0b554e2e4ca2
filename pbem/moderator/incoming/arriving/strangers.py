"""Mail from someone who is not in the game. They get no answer."""

from msgspec import structs

from pbem.game import play
from pbem.game.people import joining, roster
from pbem.moderator import mailbox_strangers
from pbem.moderator.incoming.stages import FromMember, Routed, WithText
from pbem.moderator.outcomes import Ended
from pbem.moderator.outgoing.dispatch import dispatch
from pbem.store.model.mail import SeenMail
from pbem.tags.commands import Join
from pbem.tokens import without_keys


def on_no_roster(stage: Routed) -> Ended | None:
    """Nothing says which game they wanted, so each referee's digest names them, without their subject."""
    if stage.games:
        return None
    mailbox_strangers.note(stage.site.store.state, stage.incoming.sender)
    return Ended.ON_NO_ROSTER


def member_or_stranger(stage: WithText) -> FromMember | Ended:
    hosted, incoming = stage.hosted, stage.incoming
    author = hosted.author(incoming.sender, incoming.origin)
    if author and not author.left:
        return FromMember(**structs.asdict(stage), author=author)
    if hosted.store.find(f"seen {incoming.id}", SeenMail) or not hosted.first_time(incoming.id):
        return Ended.DELIVERED_BEFORE
    return _applies(stage) or _note(stage)


def _name(stage: WithText) -> str:
    incoming = stage.incoming
    return (incoming.origin or incoming.mail.sender).name[:60] or incoming.sender.partition("@")[0]


def _applies(stage: WithText) -> Ended | None:
    incoming = stage.incoming
    wish = next((mark for mark in stage.text.marks if mark.verb == "join" and not mark.flaw), None)
    user_name = incoming.origin.forum if incoming.origin else ""
    if not wish or not (incoming.sender or user_name):
        return None
    update = stage.hosted.update(incoming.now)
    joining.stranger_applies(
        update, roster.Listed(_name(stage), incoming.sender, user_name), Join(wish.body.removeprefix("as "))
    )
    play.finish(update)
    dispatch(stage.hosted, update, f"join {incoming.id}")
    return Ended.STRANGER_APPLIES


def _note(stage: WithText) -> Ended:
    incoming = stage.incoming
    who = incoming.sender or (incoming.origin and incoming.origin.forum) or _name(stage)
    stage.hosted.game.note_stranger(who, without_keys(incoming.mail.subject))
    return Ended.STRANGER
