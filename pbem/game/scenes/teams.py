"""Teamwork (C8): who is in a team, and which of its rolls counts."""

from msgspec import structs

from pbem.game.people import roster
from pbem.game.scenes import turns
from pbem.game.tasks import waiting
from pbem.game.tasks.aiming import side_of
from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import remark
from pbem.store.model.actions import Action
from pbem.store.model.game import Game
from pbem.store.model.people import Character, CharacterId
from pbem.store.model.rulings import ActionRuling
from pbem.store.model.scenes import Scene, Team
from pbem.store.model.terms import Terms
from pbem.tags.commands import Order
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.names import matches, require


def enlist(update: Update, scene: Scene, action: Action) -> Action:
    """Join the team that has named this character, or name a new one."""
    named, team = action.declaration.terms.team, turns.team_of(scene, action.actor.id)
    if team and named != () and _shares_aim(action, team):
        return _join(update, action, team)
    turns.leave_team(scene, action.actor.id)
    return _name_team(update, scene, action, named) if named else action


def _join(update: Update, action: Action, team: Team) -> Action:
    members = roster.names_of(update.game, team.members)
    if not all(matches(name, members) for name in action.declaration.terms.team or ()):
        raise Mistake("team_is_named", fix=f"[task {action.aim.meter}]", names=members)
    team.alone = [id for id in team.alone if id != action.actor.id]
    others = roster.names_of(update.game, [id for id in team.members if id != action.actor.id])
    return structs.replace(_with_team(action, None), teammates=tuple(others))


def _shares_aim(action: Action, team: Team) -> bool:
    return action.is_overt and (action.aim.meter, action.aim.direction) == (team.meter, team.direction)


def _with_team(action: Action, names: tuple[str, ...] | None) -> Action:
    declared, terms = (
        each.without("team") | Terms(team=names) for each in (action.declaration.terms, action.terms)
    )
    action = structs.replace(action, teammates=names or action.teammates)
    return action.with_declaration(terms=declared).with_basis(terms=terms)


def check_invitation(update: PostUpdate, scene: Scene, order: Order, action: Action) -> None:
    """An action that the scene does not see cannot join a team, though its player may think so."""
    team = turns.team_of(scene, action.actor.id)
    if not team or scene.sealed or not _misses(action, team):
        return
    facts = {"name": action.actor.name, "caller": update.game.characters[team.members[0]].name}
    joins = action.aim.meter == team.meter and action.declaration.audience != scene.audience
    if joins and not order.block:
        block = "post" if scene.audience.is_table else f"post {scene.name}"
        raise Offer("team_is_elsewhere", f"[{block}]{order.tag}[/post]", None, ("", "alone"), **facts)
    update.answer(remark("team_not_joined", **facts))


def _misses(action: Action, team: Team) -> bool:
    is_invited = team.members[0] != action.actor.id
    return is_invited and not action.is_overt and action.declaration.terms.team != ()


def _called_on(game: Game, scene: Scene, action: Action, typed: tuple[str, ...]) -> dict[str, Character]:
    if not action.aim.meter or not action.is_overt:
        raise Mistake("team_needs_meter", swap=(f"with {' and '.join(typed)}", ""))
    party = roster.by_name(each for each in turns.cast(game, scene) if each.id != action.actor.id)
    return {name: party[name] for name in (require(each, party, "teammate") for each in typed)}


def with_whole_names(game: Game, scene: Scene, action: Action) -> Action:
    """For an action whose team is formed later. It looks at nobody else's."""
    typed = action.declaration.terms.team
    return _with_team(action, tuple(_called_on(game, scene, action, typed))) if typed else action


def form(update: Update, scene: Scene, sealed: list[Action]) -> None:
    """In a sealed round nobody can be invited, so a team is those who name each other."""
    free = [
        each for each in sealed if each.declaration.terms.team and not turns.team_of(scene, each.actor.id)
    ]
    while free:
        first, *free = free
        team = Team(first.aim.meter, [first.actor.id], first.aim.direction)
        mates = [each for each in free if _agree(first, each, team)]
        formed = _with_team(first, tuple(each.actor.name for each in mates) or None)
        waiting.replace(update.game, structs.replace(formed, teammates=first.teammates))
        for mate in mates:
            free.remove(mate)
            team.members.append(mate.actor.id)
            waiting.replace(update.game, _with_team(mate, None))
        scene.teams += [team] * bool(mates)


def _agree(one: Action, other: Action, team: Team) -> bool:
    pairs = ((one, other), (other, one))
    return _shares_aim(other, team) and all(
        a.actor.name in (b.declaration.terms.team or ()) for a, b in pairs
    )


def _name_team(update: Update, scene: Scene, action: Action, typed: tuple[str, ...]) -> Action:
    game, meter, party = update.game, action.aim.meter, _called_on(update.game, scene, action, typed)
    names = list(party)
    team = Team(meter, [action.actor.id, *(party[name].id for name in names)], action.aim.direction)
    for name in names:
        _free_for(game, scene, party[name], team)
    scene.teams.append(team)
    facts = {"others": names, "meter": meter, "waits": len(team.alone) < len(names)}
    update.show(action, remark("team_named", name=action.actor.name, **facts))
    _offer_tags(update, scene, action, team)
    return _with_team(action, tuple(names))


def _offer_tags(update: Update, scene: Scene, action: Action, team: Team) -> None:
    game, aim = update.game, action.aim
    for member in (game.characters[id] for id in team.members[1:]):
        has_others = member.player and len(game.characters_of(member.player)) > 1
        facts = {"meter": aim.meter, "approach": aim.approach, "side": side_of(scene, aim)}
        update.show(action, remark("team_tag", name=member.name if has_others else "", **facts))
    for name in roster.names_of(game, team.alone):
        update.show(action, remark("team_needs_word", name=name))


def _free_for(game: Game, scene: Scene, character: Character, team: Team) -> None:
    """One who has passed may act after all; one whose action waits on the same meter may join instead."""
    taken = scene.turns.get(character.id)
    action = waiting.find(game, taken)
    if turns.team_of(scene, character.id) or (taken and not (action and _shares_aim(action, team))):
        raise Mistake("teammate_busy", fix=f"[task {team.meter}]", name=character.name)
    if taken:
        team.alone.append(character.id)
    else:
        scene.turns.pop(character.id, None)


def part(scene: Scene, action: Action) -> None:
    """One whose own action rolls first is no longer called on."""
    if turns.holds_turn(scene, action):
        turns.leave_team(scene, action.actor.id)


def rolling_with(game: Game, scene: Scene, action: Action) -> list[Action]:
    """The actions that roll together with this one: itself alone, or none while its team is incomplete."""
    team = turns.team_of(scene, action.actor.id)
    if not team or not turns.holds_turn(scene, action) or action.actor.id in team.alone:
        return [action]
    if set(team.alone).intersection(team.members):
        return []
    ready = {each.actor.id: each for each in game.ready.values() if turns.holds_turn(scene, each)}
    return [ready[id] for id in team.members] if all(id in ready for id in team.members) else []


def say_who_is_missing(update: Update, group: list[Action]) -> None:
    """As the dice fall for a team that is smaller than it was named, or for one who is left alone."""
    present = {each.actor.name for each in group}
    missing = dict.fromkeys(name for each in group for name in each.teammates if name not in present)
    if missing:
        names = [each.actor.name for each in group]
        update.show(group[0], remark("team_lapsed", names=names, missing=list(missing)))


def as_it_would_roll(game: Game, scene: Scene, action: Action) -> Action:
    """With the teammates and the bonus that it has as things stand."""
    team = turns.team_of(scene, action.actor.id) if turns.holds_turn(scene, action) else None
    members = [id for id in team.members if id not in team.alone] if team else []
    terms = action.terms.without("team").without("teamwork")
    if action.actor.id in members and members[1:]:
        names = roster.names_of(game, [id for id in members if id != action.actor.id])
        terms |= Terms(team=tuple(names), teamwork=_expected_bonus(game, scene, members))
    return action.with_basis(terms=terms)


def _expected_bonus(game: Game, scene: Scene, members: list[CharacterId]) -> int:
    """If every open suggestion is accepted."""
    team = []
    for id in filter(None, map(scene.turns.get, members)):
        if isinstance(ruling := game.rulings.get(id), ActionRuling):
            team.append(ruling.action.with_ruling(ruling.suggestion))
        elif id in game.ready:
            team.append(game.ready[id])
    return bonus(team) if team else 0


def bonus(team: list[Action]) -> int:
    """It is suggested on the first member's ruling, but the referee may give it on anyone's."""
    ruled = [each.ruling.teamwork for each in team if each.ruling and each.ruling.teamwork is not None]
    return ruled[-1] if ruled else team[0].terms.teamwork or 0


def best(team: list[Action]) -> Action:
    return max(team, key=lambda each: (each.result.succeeded, each.result.total - (each.result.target or 0)))
