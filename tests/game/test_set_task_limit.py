from contextlib import closing

from pbem import limits
from tests.support.table import REF, Campaign


def test_a_task_past_the_limit_is_refused_until_another_is_dropped(tmp_path):
    with closing(Campaign(tmp_path)) as game:
        for first in range(0, limits.SET_TASKS, 50):
            game.referee(" ".join(f"[set Job{n}x, Routine]" for n in range(first, first + 50)))
        refusal = game.referee("[set Docking, Difficult]").to(REF).text
        assert ("200 set tasks" in refusal, "Job0x" in game.game.tasks, len(game.game.tasks)) == (
            True,
            True,
            200,
        )
        assert "200 set tasks" not in game.referee("[set Job7x, Difficult]").to(REF).text
        game.referee("[set Job0x, drop] [set Docking, Difficult]")
        assert ("Job0x" in game.game.tasks, "Docking" in game.game.tasks) == (False, True)
