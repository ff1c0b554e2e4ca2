from tests.support.derelict import accepted, last, offered, seated
from tests.support.table import ANN, BOB, CAT, DAN, DAY, REF

SCAN = "[task Difficult, Sensors, Int, uncertain, to scan the hold]"


def test_there_is_none_when_nothing_waits(campaign):
    table = seated(campaign)
    table.dice(4, 4).post(BOB, "[task Docking]")
    assert table.wait(DAY) == table.wait(DAY) == []


def test_one_a_day_repeats_only_what_still_needs_the_referee(campaign):
    table = seated(campaign)
    table.post(ANN, "[task Engineering, Edu, to fix the drive]")
    table.dice(1, 1).post(BOB, "[task Docking]")
    table.post(CAT, "Buy now", subject="Offer")
    first = table.wait(DAY).to(REF).text
    assert table.wait(60) == []
    second = table.wait(DAY).to(REF).text
    assert all(words in first for words in ("fix the drive", "2: Bo, Docking: a fumble allows 3D", CAT))
    assert [words in second for words in ("fix the drive", "Docking", CAT)] == [True, False, False]


def test_one_reply_settles_every_kind_of_item(campaign):
    table = seated(campaign)
    table.post(ANN, "[task Engineering, Edu, to fix the drive]")
    table.dice(1, 1).post(BOB, "[task Docking]")
    table.dice(6, 6, referee=(6, 6)).post(ANN, SCAN)
    table.post(BOB, "[ask Is it cold?]")
    table.post(BOB, "[sheet Pilot-3]")
    table.post(CAT, "[join Cy]")
    table.post(DAN, "Room for one more?")
    digest = table.wait(DAY).to(REF)
    assert "H1: Ana, scan the hold: TOTAL TRUTH" in digest.text
    answer = f"{offered(digest)}\n1 Easy\n2 mishap\nH2 Bitterly.\nH3 ok\nH4 ok\nH1 Tell: Three warm bodies."
    mails = accepted(table.dice(4, 4).reply(REF, digest, answer))
    public = "".join(mail.text for mail in mails.public)
    assert all(words in public for words in ("Easy (6+)", "Mishap, 3D", "Three warm bodies."))
    assert all(words in mails.to(BOB).text for words in ("Bitterly.", "Pilot-3"))
    assert "You play Cy" in mails.to(CAT).text
    assert "You play Dan" in mails.to(DAN).text
    assert table.wait(DAY) == []


def test_a_bare_tell_finds_the_one_narration_owed_among_rulings(campaign):
    table = seated(campaign)
    table.post(BOB, "[task Pilot, Dex]")
    table.dice(4, 4).post(ANN, SCAN)
    told = table.reply(REF, table.wait(DAY).to(REF), "Tell: Dust.")
    assert told == [told.table]
    assert told.table.text.strip() == "Ana, scan the hold:\nDust."


def test_narration_can_be_dropped(campaign):
    table = seated(campaign)
    table.dice(4, 4).post(ANN, SCAN)
    assert table.reply(REF, table.wait(DAY).to(REF), "H1 no").public == []
    assert table.wait(DAY) == []


def test_ok_settles_rulings_and_rolls_no_mishap(campaign):
    table = seated(campaign)
    table.dice(1, 1).post(BOB, "[task Docking]")
    table.dice(4, 4).post(ANN, "[task Engineering, Edu]")
    table.reply(REF, table.wait(DAY).to(REF), "ok")
    assert [roll.get("mishap") for roll in table.log()] == [None, None]


def test_a_silent_player_can_be_marked_away(campaign):
    table = seated(campaign, "[scene Air, deadline 3 days] [meter Seal, size 9, Average]")
    table.dice(4, 4).post(ANN, "[task Seal, Engineering, Edu]")
    assert last(table, "outcome") == "spectacular success"
    table.wait(2.5 * DAY)
    digest = table.wait(DAY).to(REF)
    assert "Silent\nBo\n" in digest.text
    accepted(table.reply(REF, digest, offered(digest)))
    assert "Round 2 closes" in table.post(ANN, "[pass]").table.text


def test_trouble_with_mail_is_told_once(campaign):
    table = seated(campaign)
    report = (
        f"From: MAILER-DAEMON@example.org\r\nTo: game@example.org\r\nSubject: Undelivered Mail\r\n"
        "Message-ID: <bounce@example.org>\r\nMIME-Version: 1.0\r\n"
        'Content-Type: multipart/report; report-type=delivery-status; boundary="b"\r\n\r\n'
        "--b\r\nContent-Type: message/delivery-status\r\n\r\nReporting-MTA: dns; example.org\r\n\r\n"
        f"Final-Recipient: rfc822; {BOB}\r\nAction: failed\r\nStatus: 5.2.2\r\n"
        "Diagnostic-Code: smtp; 552 mailbox full\r\n\r\n--b\r\nContent-Type: message/rfc822\r\n\r\n"
    )
    table.deliver(report.encode() + table.welcomes.to(BOB).raw + b"\r\n--b--\r\n")
    assert "mailbox full" in table.wait(DAY).to(REF).text
    assert table.wait(DAY) == []
