"""Tests of the words after a verb, by which the table of verbs tells a tag from everyday language."""

import re
from collections.abc import Callable

from pbem.tags.cues import Patterns

Fit = Callable[[str, Patterns], bool]


def like(pattern: str) -> Fit:
    compiled = re.compile(pattern, re.IGNORECASE)
    return lambda body, _: bool(compiled.match(body))


def anything(body: str, _: Patterns) -> bool:
    return True


def never(body: str, _: Patterns) -> bool:
    return False


only_who = like(r"(?:as [^,]{1,40})?[.!?]?$")
a_number = like(r"$|#?h? ?\d")
a_help_topic = like(r"(?!me\b|us\b)(?:(?:on|with|about) (?=[a-z]+s[.?]?$))?\w*[.?]?$")
a_turn = like(r"(?:(?:this |my |the )?(?:round|turn))?,? ?(?:as [^,]{1,40})?[.!]?$")
an_action = like(
    r"(?:that|it|(?:(?:my|the|that|this) )?(?:last )?(?:action|task|roll|turn|pass))?,? ?"
    r"(?:(?:for )?next (?:round|turn))?,? ?(?:as [^,]{1,40})?[.!]?$"
)
the_round = like(r"(?:round|turn)(?:[.!]?$|,? (?:in |of |for )?(?-i:[A-Z]).{0,59}$)")
the_scene = like(r"(?:of |the )?scene\b,?[^,]{0,60}$")
the_seed = like(r"(?:(?:the )?seed(?:,? .{1,60})?)?$")
a_scene_or_none = like(r"$|(?:to )?[^,.!?]{1,60}$")
a_named_scene = like(r"$|(?:scene )?(?:the )?(?:(?-i:[A-Z])[^,!?]{0,59}|[^\s,!?]+)$")
an_address = like(r"$|.*[@,]")
the_game = like(r"(?:of )?(?:the )?(?:game|campaign)[.!]?$")
a_pause = like(
    r"(?:(?:the )?game,? ?)?(?:[.!]?$|(?:until|till?) "
    r"|(?:for |to )?(?:\d|(?:an?|one|two|three|four) (?:day|week|month|fortnight)))"
)
a_result = like(r"(?!me\b|us\b|him\b|her\b|them\b|of\b|off\b)(?:\S+ ?){0,5}$")
play_again = like(r"(?:(?:the )?(?:game|play))?[.!]?$")
a_topic = like(r"$|(?:add|remove|drop) |#?\d+,?(?: add| remove)?$|<?https?:")
a_time = like(r"$|(?:until|till?|to|for|as) |\d")
a_scene_name = like(r"(?!break$|change$)")
a_truth_level = like(r"$|\S+$|.*(?:,|\b(?:total|some|none|no)\b)")
a_short_name = like(r"(?!the |a |up )\S+(?: \S+)?(?:,? as .*)?$")

_one_word_or_clauses = like(r"$|\S+$|.*[,\d]")
_one_word_and_score = like(r"$|\S+(?: \d+)?$")


def a_task_to_set(body: str, patterns: Patterns) -> bool:
    return _one_word_or_clauses(body, patterns) or bool(patterns.difficulty.search(body))


def something_to_check(body: str, patterns: Patterns) -> bool:
    return _one_word_and_score(body, patterns) or bool(patterns.attribute_starts_clause.search(body))


def a_line_of_sheet(body: str, patterns: Patterns) -> bool:
    return bool(patterns.lead_first.match(body))


def an_attribute(body: str, patterns: Patterns) -> bool:
    return bool(patterns.attribute_clause.match(body))


def dice_or_terms(body: str, patterns: Patterns) -> bool:
    return bool(patterns.mechanical.search(body))


def terse(body: str, _: Patterns) -> bool:
    return "," in body or len(body.split()) < 3


def a_short_date(body: str, _: Patterns) -> bool:
    return body.lower().startswith("until") and len(body.split()) < 5


def the_scene_or_game(body: str, patterns: Patterns) -> bool:
    return the_scene(body, patterns) or the_game(body, patterns)
