"""When a challenge waits for the referee, and what is suggested to them."""

from pbem.game.system import Situation
from pbem.game.tasks.standing import binds_others, standing, task_of
from pbem.store.model.actions import Action
from pbem.store.model.terms import Terms
from pbem.systems.crs import past_rulings, rules
from pbem.systems.crs.house import SUGGESTED_ACTION
from pbem.systems.crs.terms import ChallengeTerms, challenge_terms
from pbem.tags.names import fold, matches

_SUGGESTED_ABILITY = _SUGGESTED_TEAMWORK = 1


def why_wait(at: Situation, action: Action) -> str:
    """The referee sets every modifier, unless all of them stand on the task or meter already (C3)."""
    task, used = task_of(at, action), challenge_terms(action.terms)
    if not task or challenge_terms(task.terms).action is None or standing(at, action).target is None:
        return "modifiers"
    past, declared = past_rulings.rulings_on(task), action.declaration.terms
    reasons = {
        "new_ability": used.ability and fold(used.ability) not in past.abilities,
        "new_asset": used.asset and fold(used.asset) not in past.assets,
        "teamwork": declared.team,
        "modifiers": declared.dm,
    }
    return next(filter(reasons.get, reasons), "")


def suggest(at: Situation, action: Action) -> Terms:
    terms, used = action.terms, challenge_terms(action.terms)
    needs_teamwork = action.declaration.terms.team and terms.teamwork is None
    return _suggest_for_ability(used) | Terms.of(
        target=rules.MEDIUM if terms.target is None else None,
        action=SUGGESTED_ACTION.of(at.game) if used.action is None else used.action,
        asset_denied=bool(used.asset_denied) if used.asset else None,
        teamwork=_SUGGESTED_TEAMWORK if needs_teamwork else None,
    )


def _suggest_for_ability(used: ChallengeTerms) -> Terms:
    if not used.ability:
        return Terms()
    bonus = _SUGGESTED_ABILITY if used.ability_unruled else used.ability_bonus
    return Terms.of(ability_bonus=bonus, ability_denied=used.ability_denied)


def accept(at: Situation, action: Action, suggestion: Terms, answer: Terms) -> Terms:
    answer = _without_idle_denials(action, answer)
    task, said = task_of(at, action), challenge_terms(answer)
    # A TN that was only suggested gives way to one that is set before the dice fall (C7).
    ruling = (suggestion.without("target") if task else suggestion) | answer
    if said.ability and challenge_terms(ruling).ability_unruled:  # the ruling brings it
        ruling |= _suggest_for_ability(challenge_terms(action.terms | answer))
    if said.ability_bonus is not None:
        ruling |= Terms.of(ability_denied=False)
    if said.asset and said.asset_denied is None:
        ruling |= Terms.of(asset_denied=False)
    if answer.harder:
        ruling |= Terms(target=_present_target(at, action, ruling) + rules.BAND_WIDTH * answer.harder)
    if task and _sets_precedent(at, action, answer):
        used = challenge_terms(action.terms)
        ruled = action.terms | ruling | Terms.of(ability=used.ability, asset=used.asset)
        past_rulings.remember(task, ruled.without("ability_bonus") if answer.once else ruled)
    return ruling.without("harder")


def idle_bonuses(action: Action, ruling: Terms) -> dict[str, int]:
    terms = action.terms | ruling
    bonuses = {
        "teamwork": not (action.teammates or action.roll.team or terms.team) and ruling.teamwork,
        "ability_bonus": not challenge_terms(terms).ability and challenge_terms(ruling).ability_bonus,
    }
    return {term: bonus for term, bonus in bonuses.items() if bonus}


def _without_idle_denials(action: Action, answer: Terms) -> Terms:
    """To deny an ability or asset that the action does not use changes nothing."""
    for term in ("ability", "asset"):
        named, used = answer.own.get(term), action.terms.own.get(term)
        if named and answer.own.get(f"{term}_denied") and not (used and matches(str(named), [str(used)])):
            answer = answer.without(term, f"{term}_denied")
    return answer


def _present_target(at: Situation, action: Action, ruling: Terms) -> int:
    now = action.terms
    if action.status == "waiting":
        now |= standing(at, action) | (action.ruling or Terms())
    return (now | ruling).target or rules.MEDIUM


def _sets_precedent(at: Situation, action: Action, answer: Terms) -> bool:
    """Only a ruling that the scene's audience sees, in a scene that is still in play."""
    rules_on_sheet = action.status == "waiting" or bool(answer.said().keys() & past_rulings.REMEMBERED_TERMS)
    seen = binds_others(action) and not (answer.secret or answer.uncertain)
    return seen and action.scene in at.game.scenes and rules_on_sheet
