"""The Challenge Resolution System's house rules."""

from pbem.tags.house_rules import amount

SUGGESTED_ACTION = amount("action", 2, r"(?:suggest )?action \+?([0-3])", "action +2")

HOUSE_RULES = (SUGGESTED_ACTION,)
