"""A result stands with the post that declared it, however late it fell."""

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.chronicle.test_what_is_told import history
from tests.support.reactor import REACTOR, Stage
from tests.support.table import ANN, BOB, REF


def articles(game, reader):
    return [
        " ".join(each.text().split()) for each in LexborHTMLParser(history(game, reader)[0]).css("article")
    ]


def in_order(text, *pieces):
    places = [text.index(each) for each in pieces]
    return places == sorted(places)


@pytest.mark.parametrize("reader", [ANN, REF])
def test_one_reply_settles_two_posts(campaign, reader):
    stage = Stage(campaign, REACTOR)
    stage.act(ANN, "[task Overload, ability Hacker]")
    stage.answer(
        stage.act(BOB, "[task Damage]"), "1 ok\n2 ok\nIf success: It hisses.\nIf failure: It hisses."
    )
    _, fin, gus, close = articles(stage, reader)
    assert in_order(fin, "Beat 1", "#1 Fin", "End 1") and "Gus" not in fin
    assert in_order(gus, "Beat 2", "#2 Gus", "It hisses", "End 2") and "Fin" not in gus
    assert "Round 1 closes" in close and "#" not in close


def test_an_amendment_stays_where_it_was_made(campaign):
    stage = Stage(campaign, REACTOR)
    stage.answer(stage.act(ANN, "[task Overload]", 1, 2), "ok")
    stage.reply(BOB, stage.opening.table, "Gus winces.")
    stage.referee("[rule 1, success]")
    fin, gus, amended = articles(stage, BOB)
    assert "FAILURE" in fin and "#" not in gus and "SUCCESS" in amended


def test_a_private_result_joins_its_private_post(campaign):
    stage = Stage(campaign, REACTOR)
    asked = stage.post(ANN, "Fin works unseen. [task Overload]", subject="PM")
    stage.reply(BOB, stage.opening.table, "Gus waits.")
    stage.answer(asked, "ok")
    assert "2d10" in next(each for each in articles(stage, ANN) if "works unseen" in each)
    assert "2d10" not in " ".join(articles(stage, BOB))


def test_a_tag_with_no_words_keeps_its_turn(campaign):
    stage = Stage(campaign, REACTOR)
    stage.reply(ANN, stage.opening.table, "[task Overload]")
    stage.answer(stage.act(BOB, "[task Damage]"), "all ok")
    _, fin, gus, _ = articles(stage, BOB)
    assert "#1 Fin" in fin and "#2 Gus" in gus


def test_a_teams_first_roll_goes_back_to_its_post(campaign):
    stage = Stage(campaign, REACTOR)
    stage.act(ANN, "[task Overload, with Gus]")
    stage.answer(stage.act(BOB, "[task Overload]"), "all ok")
    _, fin, gus, _ = articles(stage, BOB)
    assert in_order(fin, "calls on Gus", "#1 Fin", "End 1") and "#2 Gus" in gus


def test_an_action_posted_ahead_is_not_told_in_the_post_that_opened_its_round(campaign):
    stage = Stage(campaign)
    stage.act(ANN, "[task Overload]", 1, 2)
    stage.act(ANN, "[task Overload, next round]", 1, 2)
    stage.act(BOB, "[task Overload]", 1, 2)
    *_, ahead, gus = articles(stage, BOB)
    assert "#2 Fin" in ahead and "#2" not in gus
