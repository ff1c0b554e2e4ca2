"""What a sender hears of their own mail, and in how many mails."""

from pbem.moderator.incoming.sharing import passing_on
from pbem.transport.arrival import Arrival
from tests.support.party import got, party, readers, shared
from tests.support.table import ANN, BOB, CAT, REF
from tests.support.writers import WROTE, quote


def test_a_tell_names_its_characters(campaign):
    game = party(campaign)
    mail = shared(game.reply(BOB, game.thread, "[tell Ana]Follow me.[/tell]"))
    assert mail.subject.endswith("] Bo & Ana") and "Bo, in private" in mail.text
    assert str(mail.message["from"]).startswith("Bob via")


def test_an_uncertain_task_has_one_receipt_however_it_stands(campaign):
    game = party(campaign)
    rolled = game.signed(ANN, "[task Difficult, Pilot, Int, uncertain, to hear]", reply_to=game.thread)
    waits = game.signed(BOB, "Bo peers. [task Pilot, Int, uncertain, to see]", reply_to=game.thread)
    for mails, player in (rolled, ANN), (waits, BOB):
        [receipt] = mails.seen_by(player)
        assert "is in." in receipt.text and "2D" not in receipt.text
        assert readers(mails, "is in.") == {player}


def test_the_referees_mail_does_not_deny_what_the_table_was_sent(campaign):
    game = party(campaign)
    text = got(game.reply(ANN, game.thread, "Ana tries. [task Pilot, Dex, to dock]"), REF)
    assert "Sent to the whole table" in text and "No player got this mail" not in text


def test_a_very_long_quote_is_read_as_far_as_it_can_be_and_its_sender_told(campaign):
    game = party(campaign)
    log = "\n".join(f"Entry {n} of the log says that all is well." for n in range(2100))
    post = game.referee(f"[post]{log}[/post]").table
    lines = quote(post.whole).splitlines()
    lines.insert(5, "> Ana frowns at this very early one.")
    mails = game.reply(ANN, post, "Answers below.\n\n" + "\n".join([WROTE, *lines]), quote=False)
    assert CAT in readers(mails, "Ana frowns") and readers(mails, "first 2000 lines") == {ANN}


def test_a_status_rides_on_the_players_own_copy_and_no_quote_of_it_gets_out(campaign):
    game = party(campaign)
    mails = game.reply(ANN, game.thread, "Ana nods. [roll 2d6 nod] [status]")
    [mail] = mails
    assert readers(mails, "Pilot-2") == {ANN} and "Ana nods" in mail.copies[ANN].text
    answer = game.reply(ANN, mail, quote(mail.copies[ANN].whole) + "\nShe sits.", quote=False)
    assert BOB in readers(answer, "She sits") and readers(answer, "Pilot-2") <= {ANN}
    assert not readers(answer, mail.copies[ANN].whole.split()[-1])


def test_a_players_own_words_come_back_inside_their_private_result(campaign):
    game = party(campaign)
    [mail] = game.reply(ANN, game.thread, "Ana nods. [private][roll 2d6 palm][/private]").seen_by(ANN)
    assert "Ana nods" in mail.text and "palm" in mail.text
    assert readers(game.reply(ANN, mail, "Got it, then."), "Got it") == {REF}


def test_a_referees_post_and_its_report_are_one_mail_whose_reply_stays_private(campaign):
    game = party(campaign)
    [mail] = game.referee("[post]Darker.[/post] [roll 2d6 ambush, secret]").seen_by(REF)
    assert "Darker" in mail.text and "ambush" in mail.text
    assert readers(game.reply(REF, mail, "So they are ambushed."), "are ambushed") <= {REF}


def test_a_secret_to_answer_keeps_its_own_mail(campaign):
    game = party(campaign)
    table, told = game.referee("[post]Dark.[/post] [tell Ana]You see a door.[/tell]").seen_by(ANN)
    assert "door" not in table.whole and readers(game.reply(ANN, told, "I open it."), "I open") == {REF}


def test_a_player_hears_once_a_day_that_pbem_failed_on_their_mail(campaign, monkeypatch):
    game = party(campaign)
    monkeypatch.setattr(passing_on, "pass_on", lambda *_: 1 / 0)
    for n in range(2):
        raw = game.write(ANN, f"Ana waves {n} times.", reply_to=game.thread)
        game.mailbox.receive(Arrival(0, game.now, len(raw), raw, False))
    [told] = game.wait(0).seen_by(ANN)
    assert "nothing in it was rolled or passed on" in told.text
