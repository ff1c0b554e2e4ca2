"""When a Traveller task waits for the referee, and what is suggested to them."""

from msgspec import structs

from pbem.game.action import Action
from pbem.game.standing import standing
from pbem.game.state import Game
from pbem.rules import traveller
from pbem.tags.commands import Terms
from pbem.tags.names import matches


def check_ruling(terms: Terms) -> None:
    """The referee's own special DMs are applied as given (T4), so there is nothing to refuse."""


def _large_dm(action: Action) -> int:
    dm = action.declared.dm or 0
    return dm if abs(dm) > 1 and not action.by_referee and not action.ruled else 0


def _other_means(game: Game, action: Action) -> bool:
    """Whether the skill or attribute is not the one that the task was set with."""
    terms, stands = action.terms, standing(game, action)
    skill = terms.skill or ""
    fits = (
        not stands.skill
        or matches(stands.skill, (skill,))
        or matches(action.declared.skill or "", (stands.skill,))
    )
    return not action.ruled and (not fits or stands.attribute not in (None, terms.attribute))


def why_wait(game: Game, action: Action) -> str:
    terms = action.terms
    if action.kind != "task":
        return ""
    own_choice = standing(game, action).target is None and not terms.versus and not action.ruled
    reasons = {
        "barred": action.declared.retries == "allowed",
        "large_dm": _large_dm(action),
        "no_defender": terms.versus and not action.defence and not action.ruled,
        "no_difficulty": terms.target is None and not terms.versus,
        "other_skill": _other_means(game, action),
        "house": game.house.hold_tasks and own_choice,
    }
    return next((reason for reason, applies in reasons.items() if applies), "")


def suggest(game: Game, action: Action) -> Terms:
    if action.kind != "task":
        return Terms()
    terms = action.terms
    target = traveller.AVERAGE if terms.target is None else terms.target
    suggestion = Terms(target=target if standing(game, action).target is None else None)
    if _other_means(game, action):
        suggestion |= Terms(skill=terms.skill, attribute=terms.attribute)
    if dm := _large_dm(action):
        suggestion |= Terms(target=traveller.shifted(target, traveller.levels_for(dm)), dm=0)
    return suggestion


def accept(game: Game, action: Action, suggestion: Terms, answer: Terms) -> Terms:
    if answer.dm is not None and suggestion.dm == 0:
        # The referee chose a DM over the shift that was suggested in its place.
        suggestion |= Terms(target=action.terms.target or traveller.AVERAGE)
    ruling = suggestion | answer
    if answer.harder:
        target = (action.terms | ruling).target or traveller.AVERAGE
        ruling |= Terms(target=traveller.shifted(target, answer.harder))
    if action.terms.granted and action.result.dice and ruling.target is not None and not answer.granted:
        ruling |= Terms(granted=False)  # a difficulty puts the dice back in charge
    return structs.replace(ruling, harder=None)
