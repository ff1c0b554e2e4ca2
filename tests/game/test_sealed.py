"""Sealed rounds."""

import pytest

from tests.support.reactor import Stage, heard, refused, said
from tests.support.table import ANN, BOB, CAT, DAY, GAME, HOUR, REF, START

RULED = "[scene Vote, sealed, deadline 3 days] [meter Seats, balance 7, TN 11, Crew vs Guild]"
STANDING = f"{RULED}[meter Seats, standing action +0]"
CREW, GUILD = "[task Seats, for Crew]", "[task Seats, for Guild]"


def only_to(mails, address):
    return {each for mail in mails for each in mail.recipients} == {address}


def test_a_round_that_needs_no_ruling_goes_out_with_its_last_post(campaign):
    stage = Stage(campaign, STANDING)
    assert "This scene is sealed" in heard(stage.opening)
    assert only_to(stage.act(ANN, f"[roll 1d6 bribes] I back the crew. {CREW}"), ANN) and stage.log() == []
    stage.restart()
    (mail,) = stage.act(BOB, f"I back the guild. {GUILD}")
    assert all(each in mail.text for each in ("the crew", "the guild", "bribes", "Round 1 closes", "round 2"))
    assert only_to(stage.act(ANN, CREW), ANN)


def test_words_with_no_action_go_at_once(campaign):
    stage = Stage(campaign, STANDING)
    stage.post(ANN, f"Secretly. {CREW}", subject="I back the crew")
    assert "Shall we talk?" in heard(stage.act(BOB, "Shall we talk?"))
    assert "crew" not in stage.referee("[post]Hurry up.[/post]").table.subject


def test_at_the_deadline_the_referee_gets_one_sheet(campaign):
    stage = Stage(campaign, RULED, players=3)
    stage.act(ANN, f"{'A long speech. ' * 40}Its end. {CREW} [ask Do they like me?]")
    assert only_to(stage.act(BOB, "I abstain. [pass]"), BOB)
    stage.wait(START + 3 * DAY - stage.now)  # the digest comes first
    sheet = stage.wait(HOUR)
    text = sheet.to(REF).text
    assert all(
        text.count(each) == 1 for each in ("Its end", "I abstain", "Gus passes", "like me", "Suggested")
    )
    assert not sheet.public
    text = heard(stage.answer(sheet, "yes, +1"))
    assert all(each in text for each in ("Its end", "I abstain", "Gus passed", "Hal did not act", "#1 Fin"))


@pytest.mark.parametrize("pose", ["I speak up.", ""])
@pytest.mark.parametrize("tag", [CREW, "[pass]"])
@pytest.mark.parametrize("last", [False, True])
def test_private_words_stand_apart_in_the_sheet(campaign, pose, tag, last):
    stage = Stage(campaign, RULED)
    posts = [(ANN, f"{pose} {tag} [private]I took a bribe.[/private]"), (BOB, f"I object. {GUILD}")]
    for player, words in posts[:: -1 if last else 1]:
        sheet = stage.reply(player, stage.opening.table, words)
    text = sheet.to(REF).text
    assert text.count("bribe") == 1 and ", in private\n| I took a bribe.\n\n" in text and pose in text
    assert "bribe" not in heard(stage.answer(sheet, "all ok"))


def test_so_do_those_of_an_afterthought(campaign):
    stage = Stage(campaign, RULED)
    stage.act(ANN, CREW)
    stage.act(ANN, "And I bow. [private]I took a bribe.[/private]")
    text = stage.act(BOB, GUILD).to(REF).text
    assert text.count("bribe") == 1 and ", in private\n| I took a bribe.\n\n" in text and "I bow" in text


def test_nothing_rolls_until_every_ruling_is_in_and_a_refused_player_acts_unseen(campaign):
    stage = Stage(campaign, RULED)
    stage.act(ANN, CREW)
    sheet = stage.act(BOB, f"I threaten them. {GUILD}")
    assert not stage.answer(sheet, "1 ok").public
    assert not stage.answer(sheet, "2 no, not here").public and stage.log() == []
    text = heard(stage.answer(stage.act(BOB, f"I plead. {GUILD}"), "ok"))
    assert "I plead" in text and "threaten" not in text and len(stage.log()) == 2


def test_a_reply_to_the_receipt_changes_the_action_and_keeps_it_public(campaign):
    stage = Stage(campaign, STANDING)
    receipt = stage.act(ANN, f"My speech. {CREW}").to(ANN)
    assert only_to(stage.reply(ANN, receipt, GUILD), ANN)
    text = heard(stage.act(BOB, "[pass]"))
    assert "My speech" in text and "Fin, Seats for Guild" in text and "for Crew" not in text


def test_cancelling_takes_the_post_back_too(campaign):
    stage = Stage(campaign, STANDING)
    receipt = stage.act(ANN, f"My speech. [roll 1d6 nerves] {CREW}").to(ANN)
    assert "will not be sent" in stage.reply(ANN, receipt, "[cancel]").to(ANN).text
    stage.act(BOB, GUILD)
    text = heard(stage.wait(3 * DAY))
    assert "Gus, Seats" in text and "speech" not in text and "nerves" not in text


def test_a_sealed_action_can_be_mended(campaign):
    stage = Stage(campaign, STANDING)
    receipt = stage.act(ANN, f"My speech. {CREW}").to(ANN)
    assert "asset Drone" in stage.reply(ANN, receipt, "[asset Drone]").to(ANN).text
    text = heard(stage.answer(stage.act(BOB, GUILD), "ok"))
    assert "My speech" in text and "Spent: Fin's Drone" in text


@pytest.mark.parametrize(("gus", "together"), [(", with Fin", True), ("", False)])
def test_a_team_is_those_who_name_each_other(campaign, gus, together):
    stage = Stage(campaign, RULED)
    assert only_to(stage.act(ANN, "[task Seats, for Crew, with Gus]"), ANN)
    text = heard(stage.answer(stage.act(BOB, f"[task Seats, for Crew{gus}]"), "ok"))
    assert ("Teamwork 1" in text) == together and len(stage.log()) == 2


def test_a_post_ahead_stays_sealed_until_its_own_round(campaign):
    stage = Stage(campaign, STANDING)
    stage.act(ANN, f"Now. {CREW}", 1, 1)
    assert "in for round 2" in stage.act(ANN, "Later. [task Seats, for Guild, next round]").to(ANN).text
    text = heard(stage.act(BOB, "[pass]"))
    assert "Now." in text and "Later." not in text and "Waiting for Gus," in text
    assert "Later." in heard(stage.act(BOB, "[pass]"))


@pytest.mark.parametrize(
    ("tag", "rolls"), [("[end scene]", 0), ("[scene Next]", 0), ("[scene Vote, open]", 1)]
)
def test_no_post_is_lost_when_the_sealing_ends(campaign, tag, rolls):
    stage = Stage(campaign, STANDING)
    stage.act(ANN, f"My speech. {CREW}")
    assert "My speech" in heard(stage.referee(tag)) and len(stage.log()) == rolls and not stage.game.waiting


def test_a_traveller_turn_is_compiled_with_no_meters(campaign):
    stage = Stage(campaign, "[scene Bridge, sealed]", rules="traveller")
    assert only_to(stage.act(ANN, "I reroute. [task Average, Engineering, Edu]"), ANN)
    sheet = stage.act(BOB, "I kick it. [task Engineering, Edu]")
    assert "I reroute" in sheet.to(REF).text and "needs no ruling" in sheet.to(REF).text
    text = heard(stage.answer(sheet, "Difficult"))
    assert "#1 Fin" in text and "#2 Gus" in text and "Bridge, round 2" in text


def test_the_referees_own_action_waits_too(campaign):
    stage = Stage(campaign, STANDING)
    mails = stage.referee("[post]Voss rises. [task Seats, for Guild, as Voss][/post]")
    assert "Voss rises" in heard(mails) and stage.log() == []
    assert "Voss, Seats" in heard(stage.all_pass())


def test_private_words_and_actions_stay_private(campaign):
    stage = Stage(campaign, STANDING)
    stage.act(ANN, f"I smile. [private]I bribe him. {CREW}[/private]")
    mails = stage.act(BOB, GUILD)
    assert "I smile" in heard(mails) and "bribe" not in said(stage.sent.seen_by(BOB))
    assert "Fin, Seats" in mails.to(ANN).text and "Fin, Seats" not in heard(mails)


def test_a_sender_who_copies_another_player_is_told(campaign):
    stage = Stage(campaign, STANDING, players=3)
    mails = stage.act(ANN, CREW, Cc=f"{BOB}, {CAT}", to=GAME)
    assert not refused(mails) and "went to other players too" in mails.to(ANN).text
