"""What happens later to a roll, a side scene or a seed is told with it."""

import re

from selectolax.lexbor import LexborHTMLParser

from tests.chronicle.test_what_is_told import history
from tests.support.reactor import DRILL, REACTOR, Stage
from tests.support.table import ANN, BOB


def test_an_undone_roll_is_struck_out_where_it_fell(campaign):
    stage = Stage(campaign)
    stage.act(ANN, "[task Overload]", 6, 6)
    stage.act(BOB, "Gus winces.")
    stage.referee("[undo 1]")
    stage.act(ANN, "[task Overload]", 1, 2)
    page = LexborHTMLParser(history(stage, BOB)[0])
    (struck,) = page.css("del")
    assert "#1 Fin" in struck.text() and "Beat 1" in struck.parent.parent.text()
    assert page.text().lower().count("undone by") == 1 and "has undone" not in page.text()


def test_a_side_scenes_end_makes_no_chapter_of_its_own(campaign):
    stage = Stage(campaign, REACTOR)
    side = stage.referee("[scene Office, for Gus]").seen_by(BOB)[0]
    stage.reply(BOB, side, "Gus tries the drawer.")
    stage.referee(DRILL)
    stage.referee("[end scene Office]")
    page = LexborHTMLParser(history(stage, BOB)[0])
    (office,) = page.css("section.side")
    assert "drawer" in office.text() and "Office is over" in office.text()


def test_every_announced_hash_is_listed(campaign):
    stage = Stage(campaign, REACTOR)
    stage.referee(DRILL)
    stage.act(ANN, "[task Overload]")
    stage.referee("[end scene]")
    mailed = " ".join(each.text for each in stage.sent.seen_by(BOB))
    announced = set(re.findall(r"hash.* is ([0-9a-f]{64})", mailed))
    page, rolls = history(stage, BOB)
    assert len(announced) > 2 and announced == {seed["hash"] for seed in rolls["seeds"]}
    assert all(each in page for each in announced)
