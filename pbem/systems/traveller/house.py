"""Traveller's house rules."""

from pbem.tags.house_rules import amount, switch

MINIMUM_TIME = amount("minimum_time", 1, r"min(?:imum)? time (\d{1,2})(?: increments?)?", "minimum time 3")
HOLD_TASKS = switch("hold_tasks", r"hold(?: (?:every|all|each))?(?: (?:one|tasks?))?", "hold every task")
ROLL_MISHAPS = switch("roll_mishaps", r"(?:roll )?mishaps?(?: at once)?", "mishaps at once")
DETERMINATION_TASK = switch("determination_task", r"determination(?: as)?(?: a)? task", "determination task")
CHECK_DICE = amount("check_dice", 2, r"checks? (?:dice |on )?([23])(?:d6?)?", "check 3d6")
UNSKILLED_HARDER = switch("unskilled_harder", r"unskilled(?: one level)? harder", "unskilled harder")

HOUSE_RULES = (MINIMUM_TIME, HOLD_TASKS, ROLL_MISHAPS, DETERMINATION_TASK, CHECK_DICE, UNSKILLED_HARDER)
