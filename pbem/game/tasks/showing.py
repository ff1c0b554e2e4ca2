"""Who sees what of a roll. This is the one place where an action becomes a view."""

from msgspec import structs

from pbem.game.people import mishaps
from pbem.game.tasks import narration
from pbem.game.update import Notice, Update
from pbem.game.views.players import InitiativeOrder, Verdict, Working, remark
from pbem.game.views.referee import HiddenInitiative, HiddenRoll, MishapOffer
from pbem.store.model.actions import Action
from pbem.store.model.conversations import REFEREES, Conversation
from pbem.store.model.results import Result
from pbem.store.model.scenes import Scene

_KEPT_TO_SHOW = 20  # for each person


def working(action: Action) -> Working:
    declaration, roll = action.declaration, action.roll
    return Working(
        action.id,
        declaration.kind,
        action.actor.name,
        action.label,
        roll.result,
        roll.shifts if roll.counts else (),
        roll.amended,
        declaration.named,
        roll.result.asset,
        roll.result.attribute,
    )


def players_view(action: Action) -> Working | Verdict | None:
    """What those to whom it was declared see of a roll."""
    declaration = action.declaration
    if action.working_audience.covers(declaration.audience):
        return working(action) if action.is_open else structs.replace(working(action), id="")
    return _verdict(action) if action.outcome_audience.covers(declaration.audience) else None


def _verdict(action: Action) -> Verdict:
    roll, named = action.roll, action.declaration.named
    return Verdict(action.actor.name, action.label, roll.result.outcome, roll.shifts, roll.amended, named)


def show(update: Update, action: Action, earlier: Result | None = None) -> None:
    """`earlier` is its result as it was last shown."""
    if view := players_view(action):
        update.show(action, view)
    for conversation in action.roll.shown_in:
        update.tell_in(conversation, _as_shown(action))
    if not (action.declaration.audience.is_shared or action.roll.amended or action.roll.mishap_called):
        _keep_to_show(update, action)
    report(update, action, earlier)


def _keep_to_show(update: Update, action: Action) -> None:
    declaration = action.declaration
    kept = update.game.private_rolls.setdefault(declaration.author, [])
    kept[:] = [*kept[1 - _KEPT_TO_SHOW :], action.id]
    if declaration.costs_turn and not (declaration.by_referee or action.narrated):
        update.show(action, remark("show_hint"))


def show_to(update: Update, action: Action, conversation: Conversation) -> None:
    """A private result that is neither uncertain nor secret, for others."""
    author = update.game.people[action.declaration.author]
    update.tell_in(conversation, _as_shown(action))
    update.tell_in(conversation, remark("rolled_in_private", at=action.roll.at, name=author.name))
    others = (each for each in action.roll.shown_in if each.audience != conversation.audience)
    update.record(action.with_roll(shown_in=(*others, conversation)))


def _as_shown(action: Action) -> Working | Verdict:
    """With no number, and none of the meters, which have moved on and may be another scene's."""
    action = action.with_roll(shifts=())
    return _verdict(action) if action.basis.npc_numbers else structs.replace(working(action), id="")


def show_initiative(update: Update, scene: Scene, rolls: list[Action]) -> None:
    views = [players_view(each) for each in rolls]
    places = ((view.character, view if isinstance(view, Working) else None) for view in views if view)
    update.tell_scene(scene, InitiativeOrder(tuple(places)))
    if hidden := tuple(working(each) for each in rolls if each.basis.npc_numbers):
        update.tell_referees(HiddenInitiative(hidden))


def report(update: Update, action: Action, earlier: Result | None = None) -> None:
    """What the referee gets beyond that."""
    if action.working_audience.is_shared and not action.is_open:
        number = remark("hidden_number", id=action.id, name=action.actor.name, label=action.label)
        update.tell(Notice(REFEREES, number, aside=True))
    elif not action.is_open:
        update.tell_referees(_hidden_roll(update, action), action.id)
        _number_narration(update)
    if dice := action.result.offered:
        offer = MishapOffer(action.id, action.actor.name, action.label, action.result.outcome, dice)
        update.tell_referees(offer, action.id)
    mishaps.offer_hits(update, action, earlier)


def _hidden_roll(update: Update, action: Action) -> HiddenRoll:
    first_showing = not action.roll.amended and not action.roll.mishap_called
    told = first_showing and narration.tell_at_once(update, action)
    owed = action.id in update.game.narration_owed
    return HiddenRoll(
        working(action),
        _why_hidden(action),
        action.roll.uncertainty,
        _unseen_pose(update, action) if first_showing else "",
        told,
        owed,
        narration.draft(update, action) if owed else "",
        action.declaration.by_referee and (action.narrated or not action.declaration.audience.people),
        not action.declaration.audience.is_shared,
    )


def _why_hidden(action: Action) -> str:
    if action.narrated:
        return "uncertain" if action.terms.uncertain else "secret"
    return "npc" if action.declaration.audience.is_shared else "private"


def _unseen_pose(update: Update, action: Action) -> str:
    """The pose, unless the referee wrote it, has ruled on it, or gets it in another way."""
    if action.declaration.by_referee or action.ruling or _why_hidden(action) == "npc":
        return ""
    pose = update.source(action).pose
    shown = any(isinstance(each.view, HiddenRoll) and each.view.pose == pose for each in update.notices)
    return "" if shown else pose


def _number_narration(update: Update) -> None:
    """A bare "Tell:" cannot answer a mail with several rolls to narrate, so each then asks for its number."""
    owed = [
        n for n, each in enumerate(update.notices) if isinstance(each.view, HiddenRoll) and each.view.owed
    ]
    for n in owed if len(owed) > 1 else ():
        notice = update.notices[n]
        update.notices[n] = structs.replace(notice, view=structs.replace(notice.view, numbered=True))
