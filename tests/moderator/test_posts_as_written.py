"""Posts, passes and wishes to roll in a player's or referee's own words."""

import pytest

from tests.support.party import question, readers
from tests.support.table import ANN, BOB, REF
from tests.support.two_rolls import ATTRIBUTION, POSE, at_table, two_rolls


def test_an_announced_roll_keeps_its_terms(tmp_path):
    game, thread = at_table(tmp_path)
    mails = game.reply(ANN, thread, "Rolling Mechanic and Dex, difficult and hazardous. Wish me luck.")
    assert "[task Mechanic, Dex, difficult, hazardous]" in mails.to(ANN).text


def test_the_receipt_for_a_tell_says_that_the_post_has_gone(tmp_path):
    game, thread = at_table(tmp_path)
    mails = game.reply(REF, thread, "The night passes.\n\n[tell Bo] You dream. [/tell]")
    assert "rest of your post has gone" in mails.to(REF).text


def test_no_roll_from_me_is_offered_as_a_pass(tmp_path):
    game, thread = at_table(tmp_path, "crs")
    asked = game.reply(BOB, thread, "OOC: No roll from me this round, Gus is just waiting.")
    assert "Gus passes" in game.reply(BOB, question(asked, BOB, "what you meant"), "yes").table.text


@pytest.mark.parametrize(
    "words",
    [
        "(Rhea, do we have a cutter? I'm assuming so.)",
        "Rhea, just have Ana tag along and hold the lantern.",
        "Rhea, I just want to say that the chapel was a treat.",
    ],
)
def test_table_talk_goes_straight_through(tmp_path, words):
    game, thread = at_table(tmp_path)
    assert BOB in readers(game.reply(ANN, thread, f"Ana nods.\n\n{words}"), words)


def test_answers_piece_by_piece_may_begin_right_under_the_attribution(tmp_path):
    game, thread = at_table(tmp_path)
    text = (
        f"{ATTRIBUTION}\nBack again!\n\n> It is cold.\n\nAna shivers. [roll 2d6]\n\n> Rhea\n\nHarsh but fair."
    )
    mails = game.reply(ANN, thread, text, quote=False)
    assert mails == [mails.table] and len(game.log()) == 3
    assert all(each in mails.table.text for each in ("Back again!", "Ana shivers.", "Harsh but fair."))


def test_tags_under_a_bare_attribution_may_be_like_the_welcomes(campaign):
    game = campaign()
    welcome = game.welcomes.to(REF)
    example = next(line for line in welcome.text.split("\n") if line.startswith("[sheet"))
    text = f"{ATTRIBUTION}\n{example}\n[post]\n{POSE}\n[/post]"
    assert "begins to knock" in game.reply(REF, welcome, text, quote=False).table.text


def test_sitting_a_round_out_is_a_pass(tmp_path):
    game, thread = at_table(tmp_path, "crs")
    mails = game.reply(BOB, thread, "OOC: Gus sits this round out, my dice are cursed. I pass.")
    assert "Gus passes" in mails.table.text


def test_a_note_may_be_answered_in_an_aside(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    [copy] = game.reply(REF, game.request, "1 ok\n2 ok, note: forged memos, you wicked man").seen_by(BOB)
    text = "Bo folds his arms.\n\n> | forged memos, you wicked man\n\n(GM: guilty as charged.)"
    mails = game.reply(BOB, copy, text, quote=False)
    assert ANN in readers(mails, "folds his arms") and ANN not in readers(mails, "guilty") | readers(
        mails, "memos"
    )


def test_a_scene_in_reply_to_the_receipt_for_a_secret_roll_is_offered_to_the_table(tmp_path):
    game, _ = at_table(tmp_path)
    receipt = game.referee("[roll 2d6, secret] [adjust Bo, End -1]").to(REF)
    offer = game.reply(REF, receipt, "The bypass gurgles and runs clear. What do you both do?").to(REF)
    assert "runs clear" in game.reply(REF, offer, "post").table.text


@pytest.mark.parametrize(
    ("last", "is_told"), [("OOC: Bob, sorry you miss this!", True), ("Is Bob back?", False)]
)
def test_a_private_reply_that_calls_another_player_is_offered_to_the_table(tmp_path, last, is_told):
    game, _ = at_table(tmp_path)
    mails = game.reply(ANN, game.referee("[tell Ana] He knows you. [/tell]").to(ANN), f"{POSE}\n\n{last}")
    assert not mails.seen_by(BOB) and bool(mails.seen_by(ANN)) == is_told


def test_a_private_action_can_be_posted_again_in_the_open(tmp_path):
    game, thread = at_table(tmp_path, "crs")
    post = f"{POSE} [task Damage, ability Brawler]"
    game.reply(BOB, game.referee("[tell Gus] Your code is 4471. [/tell]").to(BOB), post)
    mails = game.reply(BOB, thread, f"Replied to the wrong mail, sorry.\n\n{post}")
    if not mails.public:
        mails = game.reply(BOB, mails.to(BOB), "yes")
    [action] = game.game.waiting
    assert action.declaration.audience.is_table and "begins to knock" in mails.table.text


@pytest.mark.parametrize(
    ("words", "tag"),
    [
        ("Can I roll Brawler for that, against Damage?", "[task Brawler, Damage]"),
        ("I'm travelling this week, so please skip me this round.", "[pass]"),
        ("Away until Monday. Skip me this round, don't wait.", "[pass]"),
    ],
)
def test_a_wish_to_roll_or_pass_is_offered_as_its_tag(tmp_path, words, tag):
    game, thread = at_table(tmp_path, "crs")
    offer = question(game.reply(BOB, thread, words), BOB, "what you meant")
    assert readers(game.reply(BOB, offer, "yes"), words[:20]) >= {ANN, REF}
    assert game.game.table_scene.turns and tag[:5] in offer.text


def test_a_question_about_a_later_roll_goes_straight_through(tmp_path):
    game, thread = at_table(tmp_path, "crs")
    assert "next round" in game.reply(BOB, thread, "OOC: Can I roll Brawler next round?").table.text
