"""C8."""

import pytest

from tests.support.reactor import DRILL, VOTE, Stage, heard, refused, said
from tests.support.table import ANN, BOB, CAT, DAY, REF

PICKS = 'house = ["team picks"]'


def team_roll(stage, ruling="ok", fin=(4, 5), gus=(7, 7)):
    stage.answer(stage.act(ANN, "[task Overload, with Gus]", *fin), ruling)
    return stage.act(BOB, "[task Overload]", *gus)


def test_c8_the_best_margin_counts_with_one_bonus_and_one_shift(campaign):
    stage = Stage(campaign, players=3)
    asked = stage.act(ANN, "[task Overload, ability Hacker, asset Drone, with Gus]", 4, 5, asset=(1, 1))
    assert "Fin calls on Gus" in heard(asked) and "teamwork +1" in asked.to(REF).text
    assert "No dice fall yet" in stage.answer(asked, "ok").to(REF).text
    assert stage.log() == []
    text = heard(stage.act(BOB, "[task Overload]", 7, 7))
    assert "(4, 5) + Action 0 + Hacker 1 = 10" in text and "(7, 7) + Action 0 + Teamwork 1 = 15" in text
    assert "Overload: 2 of 6" in text and "Spent: Fin's Drone" in text and "Waiting for Hal," in text


@pytest.mark.parametrize(("ruling", "value"), [("teamwork +2", 2), ("teamwork -5", 0)])
def test_c8_the_referee_sets_the_bonus(campaign, ruling, value):
    stage = Stage(campaign)
    team_roll(stage, ruling, gus=(7, 6))
    assert stage.value("Overload") == value


def test_c8_the_bonus_is_at_most_two_on_any_members_ruling(campaign):
    stage = Stage(campaign)
    stage.act(ANN, "[task Overload, with Gus]")
    asked = stage.act(BOB, "[task Overload, ability Welder]")
    assert refused(stage.answer(asked, "1 teamwork +3"))
    assert "Teamwork 2" in heard(stage.answer(asked, "1 ok\n2 teamwork +2"))


def test_c8_without_leave_each_rolls_alone(campaign):
    stage = Stage(campaign)
    assert "Teamwork" not in heard(team_roll(stage, "no team", fin=(5, 5)))
    assert stage.value("Overload") == 2


def test_c8_teams_are_for_meters_and_for_those_yet_to_roll(campaign):
    stage = Stage(campaign, f"{DRILL}[set Door, TN 13]", players=3)
    assert "on a meter" in said(stage.act(ANN, "[task Door, with Gus]"))
    stage.act(BOB, "[task Overload]", 1, 1)
    assert "Gus has already acted" in said(stage.act(ANN, "[task Overload, with Gus]"))


def test_c8_the_first_to_act_names_the_whole_team(campaign):
    stage = Stage(campaign, players=3)
    stage.act(ANN, "[task Overload, with Gus]")
    assert refused(stage.act(BOB, "[task Overload, with Fin and Hal]"))
    assert "yet to roll" in heard(stage.act(BOB, "[task Overload, with Fin]"))


def test_c8_the_silent_drop_out_at_the_deadline(campaign):
    stage = Stage(campaign, players=3)
    stage.answer(stage.act(ANN, "[task Overload, with Gus and Hal]", 5, 4), "ok")
    stage.act(BOB, "[task Overload]", 1, 1)
    text = heard(stage.wait(3 * DAY))
    assert "Teamwork 1 = 10" in text and "Hal did not act" in text and "Overload: 1 of 6" in text


@pytest.mark.parametrize("tag", ["[pass]", "[away]", "[leave]"])
def test_a_teammate_who_will_not_come_leaves_the_other_to_roll_alone(campaign, tag):
    stage = Stage(campaign)
    stage.answer(stage.act(ANN, "[task Overload, with Gus]", 5, 5), "ok")
    assert "(5, 5) + Action 0 = 10" in heard(stage.signed(BOB, tag))


def test_a_denied_leader_frees_the_team(campaign):
    stage = Stage(campaign)
    asked = stage.act(ANN, "[task Overload, with Gus]")
    stage.act(BOB, "[task Overload]", 5, 5)
    assert "#2 Gus, Overload: SUCCESS" in heard(stage.answer(asked, "no, the hatch is welded"))


def test_the_other_side_is_no_teammate(campaign):
    stage = Stage(campaign, VOTE)
    stage.answer(stage.act(ANN, "[task Vote, Crew, with Gus]", 8, 8), "ok")
    assert "Crew ahead by 1" in heard(stage.act(BOB, "[task Vote, Guild]", 5, 6))


def test_c8_house_rule_the_team_picks(campaign):
    stage = Stage(campaign, players=3, extra=PICKS)
    assert "[pick Fin]" in heard(team_roll(stage))
    assert "closes" not in heard(stage.act(CAT, "[pass]")) and stage.value("Overload") == 0
    assert refused(stage.act(CAT, "[pick Gus]"))
    text = heard(stage.act(BOB, "[pick fin]"))
    assert "Teamwork 1 = 10" in text and "Overload: 1 of 6" in text and "Round 1 closes" in text


def test_a_team_that_does_not_pick_gets_its_best(campaign):
    stage = Stage(campaign, extra=PICKS)
    team_roll(stage)
    assert "Overload: 2 of 6" in heard(stage.wait(3 * DAY))


def test_in_a_fixed_order_a_team_rolls_on_its_last_members_turn(campaign):
    stage = Stage(campaign, f"[house order Fin, Hal, Gus]{DRILL}", players=3)
    team_roll(stage)
    assert stage.log() == []
    text = heard(stage.act(CAT, "[task Overload]", 1, 1))
    assert text.index("Hal, Overload") < text.index("Fin, Overload")


def test_amending_one_roll_can_change_which_counts(campaign):
    stage = Stage(campaign, players=3)
    team_roll(stage, fin=(6, 6), gus=(6, 7))
    assert "Action 3 + Teamwork 1 = 16" in heard(stage.referee("[rule 1, action +3]"))
    assert stage.value("Overload") == 2


def test_undoing_one_roll_undoes_the_teams(campaign):
    stage = Stage(campaign, players=3)
    team_roll(stage)
    text = heard(stage.referee("[undo 1]"))
    assert "Overload: 0 of 6" in text and "Waiting for Fin, Gus and Hal" in text


def test_an_action_declared_alone_stands_without_its_players_word(campaign):
    stage = Stage(campaign, players=3)
    stage.act(BOB, "[task Overload, ability Welder]", 5, 5)
    asked = stage.act(ANN, "[task Overload, with Gus]", 5, 5)
    assert "Gus has already declared alone" in heard(asked)
    assert "Teamwork" not in heard(stage.answer(asked, "all ok")) and stage.value("Overload") == 2


def test_one_who_declared_alone_joins_by_posting_the_tag(campaign):
    stage = Stage(campaign, players=3)
    stage.act(BOB, "[task Overload, ability Welder]")
    stage.answer(stage.act(ANN, "[task Overload, with Gus]"), "2 ok")
    assert "Teamwork 1" in heard(stage.act(BOB, "[task Overload]"))


@pytest.mark.parametrize(
    ("meter", "aim"),
    [("size 3, Hack TN 12, Force TN 15", "Force"), ("balance 7, TN 11, Crew vs Guild", "for Guild")],
)
def test_the_tag_of_an_invitation_works(campaign, meter, aim):
    stage = Stage(campaign, f"[meter Door, {meter}, standing action +0]")
    asked = stage.act(ANN, f"[task Door, {aim}, with Gus]")
    stage.answer(asked, "ok")
    assert f"[task Door, {aim}]" in heard(asked)
    assert "Teamwork 1" in heard(stage.reply(BOB, asked.table, f"[task Door, {aim}]"))
