from pathlib import Path

from pbem.dice.checking import Checker
from pbem.game.system import Resolution, System
from pbem.game.views.players import Chances
from pbem.store.model.results import Result
from pbem.store.model.terms import Terms
from pbem.systems.verbs import refuse_other_verbs
from pbem.tags.mistake import Mistake
from pbem.tags.names import require
from tests.systems.toy.words import USUAL_TARGET, KnackWords

SIDES = 12


def throw(dice, lucky):
    """The die that counts, and any that luck sets aside."""
    faces = sorted(dice.throw("feat", 1 + lucky, SIDES), reverse=True)
    return tuple(faces[:1]), tuple(faces[1:])


def outcome(total, target):
    return "success" if total >= target else "failure"


def chance(needed, lucky):
    return 1 - (min(max(needed - 1, 0), SIDES) / SIDES) ** (1 + lucky)


def parts_of(action):
    own, dm = action.terms.own, action.terms.dm
    knack = [(own["knack"], action.basis.own["rank"])] if "knack" in own else []
    return (*knack, *[("Modifier", dm)] * bool(dm), *action.basis.effects)


class KnackChecker(Checker):
    kinds = {"feat": ("other_dice",)}
    sides = SIDES

    def dice_claims(self, roll, dice):
        if roll.dice:
            kept, other = throw(dice, bool(roll.other_dice))
            yield "dice", roll.dice, kept
            yield "other_dice", roll.other_dice, other

    def outcome(self, roll):
        return outcome(sum(roll.dice) + (roll.modifier or 0), roll.target)

    def chance(self, result):
        return chance(result.target - result.modifier, bool(result.other_dice))


class Knack(System):
    name = "knack"
    words = KnackWords()
    checker = KnackChecker()
    templates = str(Path(__file__).with_name("templates"))
    filters = {"stars": lambda points: "*" * points}
    level = 2
    sheet_terms = unsettled_terms = frozenset({"knack"})
    sample_posts = (("Ann", "[task Tricky, lucky] [odds Dire]"), ("Bob", "[task to leap]"))

    def declare(self, at, action, task, names):
        refuse_other_verbs(action, task)
        if names[1:]:
            raise Mistake("one_knack", swap=(names[1], ""), typed=names[1])
        terms = task.terms | Terms.of(knack=next(iter(names), None))
        return action.with_declaration(kind="feat", costs_turn=True, terms=terms)

    def read_sheet(self, at, action):
        if "knack" not in action.terms.own:
            return action
        skills = at.game.sheet_of(action.actor).skills
        knack = require(action.terms.own["knack"], skills, "knack")
        return action.with_basis(terms=action.terms | Terms.of(knack=knack), own={"rank": skills[knack]})

    def why_wait(self, at, action):
        return "no_target" if action.terms.target is None else ""

    def suggest(self, at, action):
        return Terms(target=USUAL_TARGET.of(at.game) if action.terms.target is None else None)

    def resolve(self, at, action, dice):
        terms, parts = action.terms, parts_of(action)
        kept, other = ((), ()) if action.roll.diceless else throw(dice, terms.own.get("lucky", False))
        modifier = sum(value for _, value in parts)
        result = terms.given_outcome or outcome(sum(kept) + modifier, terms.target)
        points = int(result == "success")
        return Resolution(Result(kept, parts, modifier, terms.target, result, points, other_dice=other))

    def chances(self, at, action):
        target = action.terms.target
        needed = target - sum(value for _, value in parts_of(action))
        ways = ("lucky",) if action.terms.own.get("lucky") else ("plain", "lucky")
        return [Chances(way, target, chance(needed, way == "lucky"), {}) for way in ways]
