import re

import pytest

from tests.support.derelict import accepted, last, seated
from tests.support.table import ANN, BOB, REF

SCAN = "[task Difficult, Sensors, Int, 1 min, uncertain, to scan the hold]"
SET = "[set Scan, Difficult, Sensors, Int, uncertain]"
TRUTHS = {"total": "Three warm bodies.", "some": "Something stirs.", "none": "All is still."}


def written(*levels):
    return "\n".join(f"[truth scan, {level}]{TRUTHS[level]}[/truth]" for level in levels)


@pytest.mark.parametrize("answer", ["Tell: {}", "tell:\n{}\n\nSent from my iPhone", "[tell H1]{}[/tell]"])
def test_narration_alone_is_posted_where_the_task_was(campaign, answer):
    table = seated(campaign)
    report = table.post(ANN, SCAN, Message_ID="<scan@example.org>").to(REF)
    told = table.reply(REF, report, answer.format("The hold is empty.\n\nOr so it seems."))
    assert told == [told.table]
    assert told.table.text.strip() == "Ana, scan the hold:\nThe hold is empty.\n\nOr so it seems."
    assert (
        re.sub(r"(?s)<head.*</head>|<[^>]*>|\s", "", told.table.html)
        == "Ana,scanthehold:Theholdisempty.Orsoitseems.Senttothewholetable.Areplygoestoallofthem."
    )
    assert told.table.message["in-reply-to"] == "<scan@example.org>"
    assert not table.game.narration_owed


@pytest.mark.parametrize(
    ("players", "referees", "level"),
    [((6, 6), (6, 6), "total"), ((1, 1), (6, 6), "some"), ((2, 3), (2, 3), "none")],
)
def test_truths_written_ahead_are_posted_at_once(campaign, players, referees, level):
    table = seated(campaign, f"{written(*TRUTHS)} {SET}")
    mails = table.dice(*players, referee=referees).post(ANN, "[task Scan]")
    assert mails.table.text.strip() == f"Ana, Scan:\n{TRUTHS[level]}"
    assert "has been posted" in mails.to(REF).text


def test_with_a_truth_unwritten_even_a_written_one_waits(campaign):
    table = seated(campaign, f"{SET} {written('total')}")
    mails = table.dice(6, 6, referee=(6, 6)).post(ANN, "[task Scan]")
    assert mails.public == []
    assert table.reply(REF, mails.to(REF), "ok").table.text.strip() == "Ana, Scan:\n" + TRUTHS["total"]


def test_ok_is_no_narration_and_the_reply_to_that_still_finds_the_roll(campaign):
    table = seated(campaign)
    refused = table.reply(REF, table.post(ANN, SCAN).to(REF), "ok")
    assert refused == [refused.to(REF)]
    assert table.reply(REF, refused.to(REF), "Tell: Dust.").table.text.strip() == "Ana, scan the hold:\nDust."


def test_several_in_one_mail_ask_for_their_numbers(campaign):
    table = seated(campaign)
    report = table.post(ANN, f"{SCAN} [task Easy, Int, uncertain]").to(REF)
    assert all(f'Reply "{id} Tell:"' in report.text for id in ("H1", "H2"))
    told = table.reply(REF, report, "H1 Tell: Dust.\nH2 Tell: A smell of ozone.")
    assert told.table.text.strip() == "Ana, scan the hold:\nDust.\n\nAna:\nA smell of ozone."


def test_a_ruling_can_make_a_task_uncertain(campaign):
    table = seated(campaign)
    report = table.reply(REF, table.post(ANN, "[task Sensors, Int]").to(REF), "Difficult, uncertain")
    assert report == [report.to(REF)]
    assert table.reply(REF, report.to(REF), "Tell: Dust.").table.text.strip() == "Ana:\nDust."
    assert table.log(public=True) == []


def test_a_private_uncertain_task_is_narrated_in_private(campaign):
    table = seated(campaign)
    report = table.reply(REF, table.post(ANN, SCAN, subject="PM").to(REF), "ok")
    told = table.reply(REF, report.to(REF), "Tell: Dust.")
    assert told == [told.to(ANN), told.to(REF)]
    assert told.to(ANN).text.strip() == "Dust."


def test_the_referees_private_roll_for_a_player_is_narrated_to_them(campaign):
    table = seated(campaign, f"{SET} {written(*TRUTHS)}")
    assert table.referee("[task Scan, as Ana]").to(ANN).text.strip() in TRUTHS.values()
    table.referee("[task Easy, Int, uncertain, as Voss]")
    assert not table.game.narration_owed


def test_its_mishap_amendment_and_undo_reach_the_referee_alone(campaign):
    table = seated(campaign)
    table.dice(1, 1).post(ANN, SCAN)
    for tag in ("mishap H1", "rule H1, Easy", "undo H1"):
        mails = accepted(table.referee(f"[{tag}]"))
        assert mails == [mails.to(REF)]


def test_it_takes_no_public_number(campaign):
    table = seated(campaign)
    table.post(ANN, f"[roll 2d6] {SCAN}")
    assert "#2 Bo" in table.post(BOB, "[roll 2d6]").table.text


@pytest.mark.parametrize(
    "tag", ["roll 2d6, secret", "check Int, secret, as Bo", "task Docking, secret, as Bo"]
)
def test_a_secret_roll_in_a_public_post_leaves_no_trace(campaign, tag):
    table = seated(campaign).dice(2, 3)
    mails = table.referee(f"[post]The lights dip. [{tag}][/post]")
    assert mails.table.text.strip() == "Rhea\n| The lights dip."
    assert "#H1" in mails.to(REF).text
    table.post(BOB, "[task Docking]")
    assert last(table, "id", "target") == ("1", 12)
