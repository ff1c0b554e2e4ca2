"""A forum that takes no mail: results go to whoever will paste them, and nothing is relayed."""

import pytest

from pbem.errors import UsageError
from tests.support.routes import DISCOURSE
from tests.support.table import ANN, BOB, DAY, REF


@pytest.fixture
def game(campaign):
    return campaign(extra='off_the_boards = "bbcode"\n')


def history(game, reader):
    parts = game.post(reader, "[history]").to(reader).message.iter_attachments()
    return "".join(part.get_payload(decode=True).decode() for part in parts)


@pytest.mark.parametrize(
    ("markup", "paste"),
    [
        ("bbcode", "[b]#1 Ann, leap: 7[/b]\n2d6 (3, 4) = 7"),
        ("markdown", "**\\#1 Ann, leap: 7**  \n2d6 \\(3, 4\\) \\= 7"),
        ("text", "#1 Ann, leap: 7\n2d6 (3, 4) = 7"),
    ],
)
def test_the_player_and_the_referee_get_the_same_paste_at_once(campaign, markup, paste):
    game = campaign(extra=f'off_the_boards = "{markup}"\n')
    mails = game.dice(handful1=(3, 4)).post(ANN, "I jump the gap. [roll 2d6 leap]")
    assert len(mails) == 2 and all(f"\n{paste}\n" in mails.to(each).text for each in (ANN, REF))
    assert "I jump the gap." in mails.to(REF).text and f">{paste}</pre>" in mails.to(ANN).html.replace(
        "\r", ""
    )


def test_a_reply_to_a_result_is_another_open_roll_and_its_quote_rolls_nothing(game):
    result = game.post(ANN, "[roll 2d6 leap]").to(ANN)
    assert "[b]#2 Ann, land" in game.reply(ANN, result, "[roll 1d6 land]").to(ANN).text
    assert len(game.log(public=True)) == 2


def test_anyone_can_check_the_rolls_but_not_read_the_mailed_words(game):
    game.dice(handful1=(3, 4)).post(ANN, "I jump the gap. [roll 2d6 leap]")
    story = history(game, BOB)
    assert "#1 Ann, leap: 7" in story and "jump the gap" not in story


def test_a_ruling_goes_by_mail_and_its_result_to_the_player(game):
    asked = game.post(ANN, "I ease her in. [task Pilot-2, Dex 8, to dock]")
    assert asked.to(REF).text.count("I ease her in.") == 1
    mails = game.reply(REF, asked.to(REF), "Difficult")
    paste = mails.to(ANN).text.partition("[b]")[2].partition("\n\n")[0]
    assert paste.startswith("#1 Ann, to dock") and paste in mails.to(REF).text and not mails.seen_by(BOB)


def test_an_uncertain_task_shows_its_player_only_the_narration(game):
    report = game.reply(REF, game.post(ANN, "[task Sensors-1, Int 8, to scan]").to(REF), "ok, uncertain")
    assert not report.seen_by(ANN)
    mails = game.reply(REF, report.to(REF), "Tell: The hold is empty.")
    assert all("\nThe hold is empty.\n" in mails.to(each).text for each in (ANN, REF))
    assert "2D" not in mails.to(ANN).text and not mails.seen_by(BOB)


def test_the_referee_alone_gets_narration_and_boards(game):
    [opening] = game.referee("[post]The *hull* groans.[/post] [scene Breach] [meter Patch, 2/6, Easy, wins]")
    assert opening.recipients == (REF,) and "\nThe [i]hull[/i] groans.\n" in opening.text
    assert "██░░░░ Patch" in opening.text
    game.post(ANN, "[pass]")
    mails = game.post(BOB, "[pass]")
    assert "round 2" in mails.to(REF).text and not mails.seen_by(ANN)
    game.wait(30 * DAY)
    assert not game.sent.public


def test_each_player_gets_only_their_own_result_of_one_answer(game):
    game.post(ANN, "[task Pilot-2, Dex 8, to dock]")
    request = game.post(BOB, "[task Sensors-1, Int 8, to scan]").to(REF)
    mails = game.reply(REF, request, "all ok")
    assert "scan" not in mails.to(ANN).text and "dock" not in mails.to(BOB).text
    assert "to dock" in mails.to(REF).text and "to scan" in mails.to(REF).text


def test_words_alone_reach_only_the_referee_and_their_writer_is_told(game):
    mails = game.post(ANN, "I look around the hold.")
    assert "off the boards" in mails.to(ANN).text and "look around" in mails.to(REF).text
    assert not game.reply(ANN, mails.to(ANN), "post").seen_by(BOB)


def test_a_label_cannot_bring_markup_into_a_paste(game):
    assert "[/b]" not in game.post(ANN, "[roll 1d6 @all *x*]").to(ANN).text.partition("[/b]")[2]
    assert "@all" not in game.sent[-1].text.partition("[b]")[2]


def test_welcomes_say_how_it_is_played(game):
    assert "ready to paste" in game.welcomes.to(ANN).text and "relay nothing" in game.welcomes.to(REF).text


@pytest.mark.parametrize(
    "extra", ['off_the_boards = "html"', "off_the_boards = true", f'off_the_boards = "text"\n{DISCOURSE}']
)
def test_a_wrong_setting_is_refused(campaign, extra):
    with pytest.raises(UsageError, match="off_the_boards"):
        campaign(extra=extra)
