"""Changing a finished roll. The dice stay; later rolls and timer ticks stand."""

from msgspec import structs

from pbem.game import numbers
from pbem.game.scenes import opening
from pbem.game.scenes.board import show_board_after
from pbem.game.tasks import assets, consequences, effects, narration, rolling, ruled_targets, showing
from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import remark
from pbem.store.model.actions import Action, Number
from pbem.store.model.scenes import Scene
from pbem.store.model.terms import Terms
from pbem.tags.commands import Rule
from pbem.tags.house_rules import TEAM_PICKS
from pbem.tags.mistake import Mistake
from pbem.tags.names import require


def find_action(update: Update, id: Number) -> Action:
    action = update.action(id) or update.action(numbers.as_hidden(id))
    if not action:
        raise Mistake("no_such_roll", id=id)
    return update.rolled(action.became) if action.became else action


def team_of(update: Update, action: Action) -> list[Action]:
    """Its team's rolls, or itself alone."""
    return [action if id == action.id else update.rolled(id) for id in action.roll.team] or [action]


def checked(update: Update, scene: Scene, action: Action, terms: Terms) -> Terms:
    """A ruling's terms, once they are known to fit this action."""
    allowed = {"dm"} if action.declaration.formula else update.system.amendable_terms(action)
    if allowed is not None and not terms.said().keys() <= set(allowed):
        raise Mistake("cannot_amend", fix=f"[undo {action.id}]", id=action.id, kind=action.declaration.kind)
    for term in update.system.idle_bonuses(action, terms):
        update.tell_referees(remark("bonus_left_out", id=action.id, term=term))
    if terms.also:
        movable = (
            name for name, meter in scene.meters.items() if meter.gauge.kind not in ("timer", "balance")
        )
        return terms | Terms(also=require(terms.also, movable, "meter"))
    return terms


def with_outcomes(update: Update, scene: Scene, action: Action, command: Rule) -> Action:
    """With what a ruling hangs on its success or failure."""
    if command.hangs_on_outcome and action.declaration.formula:
        raise Mistake("outcome_needs_task", id=action.id)
    return narration.with_texts(
        update, consequences.ruled(scene, action, command.consequences), command.narration
    )


def amend(update: PostUpdate, action: Action, command: Rule) -> None:
    scene = update.scene(action.scene)
    terms = checked(update, scene, action, command.terms)
    _refuse_new_audience(action, terms)
    ruling = update.system.accept(update.at(scene), action, Terms(), terms)
    change = _with_standing_dm(action, ruling)
    new = with_outcomes(update, scene, action, command)
    if _stands_already(update, action, change) and new == action:
        update.answer(remark("same_terms", id=action.id))
        return
    was = team_of(update, action)
    before = [effects.retract(scene, each) for each in was]
    amended = new.with_ruling(ruling).with_basis(terms=action.terms | change).with_roll(amended=True)
    teamwork = Terms(teamwork=0 if terms.team == () else terms.teamwork)
    team = [
        structs.replace(each, consequences=new.consequences).with_basis(terms=each.terms | teamwork)
        for each in team_of(update, _on_new_basis(update, scene, amended, terms))
    ]
    _redo(update, scene, action.id, was, _resolved_again(update, scene, team), before)
    ruled_targets.say_it_stays(update, scene, action, amended.terms.target)


def _refuse_new_audience(action: Action, terms: Terms) -> None:
    pairs = ((terms.uncertain, action.terms.uncertain), (terms.secret, action.terms.secret))
    if any(said is not None and said != bool(now) for said, now in pairs):
        raise Mistake("cannot_change_audience", fix=f"[undo {action.id}]", id=action.id)


def _with_standing_dm(action: Action, ruling: Terms) -> Terms:
    """A ruled DM replaces the action's own, and not the one that stood on its task."""
    if ruling.dm is None:
        return ruling
    own = (action.declaration.terms | (action.ruling or Terms())).dm or 0
    return ruling | Terms(dm=(action.terms.dm or 0) - own + ruling.dm)


def _stands_already(update: Update, action: Action, change: Terms) -> bool:
    """A term that was never stated is the same as "safe" or +0."""
    now, unsettled = action.terms.said(), {"team", *update.system.sheet_terms, *update.system.unsettled_terms}
    return all(
        term not in unsettled and (value or None) == (now.get(term) or None)
        for term, value in change.said().items()
    )


def _on_new_basis(update: Update, scene: Scene, action: Action, terms: Terms) -> Action:
    if action.declaration.formula:
        return action
    at, system = update.at(scene), update.system
    if terms.said().keys() & system.sheet_terms:
        action = system.read_sheet(at, action)
    action = system.before_dice(at, action)
    if action.basis.spends not in ("", action.result.asset) and action.id in scene.refreshed:
        scene.refreshed.remove(action.id)
    if assets.commits_asset(scene, action):
        assets.check_unspent(at, action)
    return action


def _resolved_again(update: Update, scene: Scene, team: list[Action]) -> list[Action]:
    if len(team) == 1:
        return [rolling.resolved(update, scene, team[0])]
    picked = next((each.id for each in team if each.roll.counts), None)
    if not picked:
        return rolling.uncounted(update, scene, team)
    return rolling.counted(update, scene, team, picked if TEAM_PICKS.of(update.game) else None)


def _redo(
    update: Update,
    scene: Scene,
    id: Number,
    was: list[Action],
    team: list[Action],
    before: list[effects.Shifts],
) -> None:
    for n, (old, new, shifts) in enumerate(zip(was, team, before, strict=True)):
        team[n] = effects.apply(update, scene, new, shifts)
        if new.id == id or new.result != old.result:
            showing.show(update, update.record(team[n].with_roll(amended=True)), old.result)
    action, told = update.rolled(id), narration.outcome_texts(update, was)
    for text, each in narration.outcome_texts(update, team).items():
        if text not in told:
            narration.narrate(update, each, text)
    if list(map(_bearing, was)) != list(map(_bearing, team)):
        name_dependants(update, scene, action)
    judge_again(update, scene, action, was)


def _bearing(action: Action) -> tuple[int, bool]:
    """All of a result that later rolls can depend on."""
    return action.result.points, action.result.succeeded


def judge_again(update: Update, scene: Scene, action: Action, was: list[Action]) -> None:
    """`was` are the rolls that have changed, as they stood before."""
    moved = False
    for old in was:
        new = update.rolled(old.id)
        moved |= any(shift.points for shift in (*old.roll.shifts, *new.roll.shifts))
        moved |= consequences.tell(update, scene, new, old.roll.followed)
    if not opening.judge(update, scene) and moved:
        show_board_after(update, scene, action)


def name_dependants(update: Update, scene: Scene, action: Action) -> None:
    ids = [*_later_on_its_meters(update, scene, action), *_later_tries(update, action)]
    rounds = max(0, scene.round - action.roll.round) if action.roll.round and action.takes_turn else 0
    if ids or rounds:
        update.tell_referees(remark("dependants", id=action.id, ids=ids, rounds=rounds))


def _later_on_its_meters(update: Update, scene: Scene, action: Action) -> list[Number]:
    meters = {shift.meter for shift in action.roll.shifts}
    if not meters or action.id not in scene.rolls:
        return []
    if any(scene.meters[name].gauge.effect for name in meters.intersection(scene.meters)):
        meters.update(scene.meters)  # its penalty or bonus bore on them all
    later = scene.rolls[scene.rolls.index(action.id) + 1 :]
    return [id for id in later if id not in action.roll.team and update.rolled(id).aim.meter in meters]


def _later_tries(update: Update, action: Action) -> list[Number]:
    run = update.game.run(action.basis.run)
    tries = [each.roll for each in run.marks if each.mark != "reopened"] if run else []
    return tries[tries.index(action.id) + 1 :] if action.id in tries else []


def call_mishap(update: Update, action: Action, waived: bool) -> None:
    if waived:
        update.game.mishap_offers = [id for id in update.game.mishap_offers if id != action.id]
        return
    if action.status != "rolled" or not action.result.offered:
        raise Mistake("no_mishap", id=action.id, rolled=bool(action.result.mishap))
    scene = update.scene(action.scene)
    before = effects.retract(scene, action)
    action = effects.apply(
        update, scene, rolling.resolved(update, scene, action.with_roll(mishap_called=True)), before
    )
    if action.basis.npc_numbers:  # players saw only its outcome, which has not changed
        showing.report(update, action)
    else:
        showing.show(update, action)
