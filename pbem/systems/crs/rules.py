"""The 2d10 Challenge Resolution System. The numbers C1 to C13 are those of docs/rules.md."""

BANDS = {"Easy": 9, "Medium": 12, "Hard": 15, "Extremely Hard": 18}
MEDIUM = BANDS["Medium"]
BAND_WIDTH = 3
MAX_ACTION = 3
MAX_ABILITY = 3
MAX_TEAMWORK = 2


def band(tn: int) -> str:
    """The name of the band that a TN lies in (C2)."""
    return next((name for name, least in reversed(BANDS.items()) if tn >= least), "")


def outcome(dice: tuple[int, ...], modifier: int, tn: int) -> str:
    """A total that reaches the TN succeeds (C1)."""
    return "success" if sum(dice) + modifier >= tn else "failure"


def better(first: tuple[int, ...], second: tuple[int, ...]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The pair that counts, then the pair that the asset discards (C6)."""
    return (second, first) if sum(second) > sum(first) else (first, second)


def points(margin: int) -> int:
    """A success shifts a meter by one, and by one more for each five over the TN (C9)."""
    return 1 + margin // 5 if margin >= 0 else 0
