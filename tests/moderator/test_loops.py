"""Mail that gets no answer, mail that must wait, and exchanges that must die out."""

import pytest

from pbem.moderator.incoming.sender.loops import SAME_REPLIES
from pbem.store.model.mail import ASIDE
from tests.support.routes import changed, labels, parsed
from tests.support.table import ANN, BOB, DAY, GAME, HOUR, REF

AWAY = "Thank you for your message. I am travelling and will answer on my return."
BOUNCE = """\
From: MAILER-DAEMON@mx.example.org
To: game@example.org
Message-ID: <bounce-{n}@mx.example.org>
Subject: Undelivered Mail Returned to Sender
Content-Type: multipart/report; report-type=delivery-status; boundary=cut

--cut

It could not be delivered. [roll 1d20]
--cut
Content-Type: message/delivery-status

Reporting-MTA: dns; mx.example.org

Final-Recipient: rfc822; {recipient}
Action: {action}
Status: 5.2.2
Diagnostic-Code: smtp; 552 5.2.2 Mailbox full

--cut
Content-Type: message/rfc822

"""


def bounce(mail, recipient, action="failed", n=0):
    return BOUNCE.format(recipient=recipient, action=action, n=n).encode() + mail.raw + b"\n--cut--\n"


def exchange(game, mails, answer, most=80):
    """Lets machines answer until nothing is left to answer, and counts their mails."""
    waiting, count = list(mails), 0
    while waiting:
        for raw in answer(waiting.pop(0)):
            game.now += 5
            waiting += game.deliver(raw, arrived=game.now)
            count += 1
            assert count < most, game.sent[-3:]
    return count


def test_a_stranger_gets_no_answer_and_is_named_in_the_digest(campaign):
    game = campaign()
    assert not game.post("eve@elsewhere.test", "[roll 1d6] [help]")
    assert "eve@elsewhere.test" in game.wait(DAY).to(REF).text


@pytest.mark.parametrize(
    "marks",
    [
        {"Auto_Submitted": "auto-replied"},
        {"Return_Path": "<>"},
        {"Precedence": "bulk"},
        {"subject": "Out of Office"},
    ],
)
def test_automatic_mail_is_neither_rolled_nor_answered(campaign, marks):
    game = campaign()
    assert not game.post(ANN, "[roll 1d6]", **marks) and not game.log()
    assert "from Ann held a tag" in game.wait(DAY).to(REF).text


def test_a_person_may_say_that_they_are_one_or_ask_for_no_auto_replies(campaign):
    assert campaign().post(ANN, "[roll 1d6]", Auto_Submitted="no", X_Auto_Response_Suppress="All").table


def test_our_mail_is_marked_as_automatic_and_its_echo_ignored(campaign):
    game = campaign()
    assert game.post(ANN, "[roll 1d6]").table.message["auto-submitted"] == "auto-replied"
    assert game.welcomes.to(ANN).message["auto-submitted"] == "auto-generated"
    for mail in list(game.sent):
        assert not game.deliver(changed(mail.raw, Auto_Submitted=None))


def test_a_bounce_reaches_the_referee_once_with_its_cause(campaign):
    game = campaign()
    result = game.post(ANN, "[roll 1d6]").table
    assert not game.deliver(bounce(result, BOB, "delayed"))
    [notice] = game.deliver(bounce(result, BOB, n=1))
    assert notice.recipients == (REF,) and BOB in notice.text and "Mailbox full" in notice.text
    assert not game.deliver(bounce(result, BOB, n=2)) and not game.deliver(bounce(notice, REF, n=3))
    assert len(game.log()) == 1


def test_an_unreadable_mail_is_set_aside_and_its_sender_told(campaign):
    game = campaign()
    result = game.post(BOB, "[roll 1d4 first]").table
    mail = parsed(game.write(ANN, "", reply_to=result))
    mail.set_content(b"x", "application", "pkcs7-mime")
    mails = game.deliver(mail.as_bytes())
    assert "encrypted" in mails.to(ANN).text and game.mailbox.store.count(ASIDE) == 1
    assert not game.deliver(mails.raw) and not game.deliver(changed(mails.raw, From="eve@elsewhere.test"))
    assert game.reply(ANN, mails.to(ANN), "I follow.").table.subject == result.subject


def test_posts_past_the_hourly_limit_wait_and_keep_their_order(campaign):
    game = campaign(extra="posts_per_hour = 2")
    for n in range(5):
        game.post(ANN, f"[roll 1d6 a{n}]")
    game.post(BOB, "[roll 1d6 b]")
    assert labels(game) == ["a0", "a1", "b"]
    game.restart()
    game.wait(HOUR)
    assert labels(game)[3:] == ["a2", "a3"]
    game.wait(HOUR)
    assert labels(game)[5:] == ["a4"]


def test_a_forger_cannot_use_up_the_referees_allowance(campaign):
    game = campaign(extra="posts_per_hour = 2")
    assert sum(len(game.post(REF, f"[undo {n}]")) for n in range(5)) == 2
    assert game.referee("[post]Dawn.[/post]").table


@pytest.mark.parametrize("machines", [(ANN,), (REF,), (ANN, BOB, REF)])
@pytest.mark.parametrize("manner", ["bare", "subject", "reply", "echo"])
@pytest.mark.parametrize("text", [AWAY, f"{AWAY} [rol 2d6]", ""], ids=["words", "a wrong tag", "empty"])
def test_auto_responders_that_set_no_headers_fall_silent(campaign, machines, manner, text):
    game = campaign(extra="posts_per_hour = 1000")

    def answer(mail):
        options = {"bare": {"subject": "Hello"}, "subject": {"subject": f"Re: {mail.subject}"}}
        options = options.get(manner, {"reply_to": mail})
        body = f"{text}\n\n{mail.text}" if manner == "echo" else text
        return [game.write(each, body, **options) for each in mail.recipients if each in machines]

    game.post(BOB, "[roll 1d6 only] [private]A word with you.[/private]")
    assert exchange(game, game.sent, answer) > 0
    assert labels(game) == ["only"]


@pytest.mark.parametrize("marked", [True, False])
@pytest.mark.parametrize("seat", [ANN, REF])
def test_two_daemons_fall_silent(campaign, marked, seat):
    """Each has the other's address on its roster, and the way between may strip Auto-Submitted."""
    ours, theirs = campaign(), campaign()
    strip = {} if marked else {"Auto_Submitted": None}

    def crossed(mails):
        return [changed(mail.raw, From=seat, To=GAME, **strip) for mail in mails if seat in mail.recipients]

    def answer(mail):
        theirs.now = ours.now
        return [raw for sent in crossed([mail]) for raw in crossed(theirs.deliver(sent, arrived=theirs.now))]

    ours.post(BOB, "[roll 1d6]")
    assert bool(exchange(ours, ours.sent, answer)) != marked
    assert len(ours.log()) == 1 and not theirs.log()


@pytest.mark.parametrize("sender", [ANN, REF])
def test_the_sixth_quick_idle_reply_is_held_and_the_referee_can_release_it(campaign, sender):
    game = campaign()
    result = game.post(BOB, "[roll 1d6]").table
    for n in range(5):
        assert game.signed(sender, f"Remark {n}.", reply_to=result).table
    held = game.signed(sender, "Remark 6.", reply_to=result)
    assert not held.public and "Remark 6." in game.reply(REF, held.to(REF), "ok").table.text
    assert game.signed(sender, "[roll 1d8]", reply_to=result).table


def test_a_person_who_keeps_getting_a_tag_wrong_is_still_corrected(campaign):
    game = campaign()
    mail = game.welcomes.to(ANN)
    for n in range(1, 9):
        mail = game.reply(ANN, mail, f"[rol {n}d6]").to(ANN)
        assert f"[roll {n}d6]" in mail.text


@pytest.mark.parametrize("machines", [(ANN,), (REF,), (ANN, BOB)])
@pytest.mark.parametrize("threaded", [True, False])
@pytest.mark.parametrize("tag", ["[roll 2d6]", "[help]"])
def test_an_auto_responder_with_a_sound_tag_falls_silent(campaign, machines, threaded, tag):
    game = campaign(extra="posts_per_hour = 1000")

    def answer(mail):
        options = {"reply_to": mail} if threaded else {}
        return [game.write(each, f"Away. {tag}", **options) for each in mail.recipients if each in machines]

    assert exchange(game, game.sent, answer, most=120) > 0
    assert len(game.log()) <= (SAME_REPLIES + 1) * len(machines)


def test_a_person_taken_for_an_auto_responder_is_told_how_to_go_on(campaign):
    game = campaign()
    result = game.post(BOB, "[roll 1d6]").table
    for _ in range(SAME_REPLIES):
        result = game.reply(ANN, result, "[roll 2d6]").table
    held = game.reply(ANN, result, "[roll 2d6]")
    assert not held.public and "any word changed" in held.to(ANN).text
    assert game.reply(ANN, result, "Again. [roll 2d6]").table


def test_a_run_of_fresh_mails_answers_nothing_of_ours(campaign):
    game = campaign()
    for n in range(8):
        assert game.post(ANN, f"Note {n}.").to(REF).subject.count("From Ann") == 1


def test_a_mail_dated_in_the_future_keeps_nobody_waiting_and_closes_no_round(campaign):
    game = campaign(rules="crs")
    game.referee("[scene Reactor, deadline 3 days] [meter Overload, size 6, TN 12]")
    before = game.scene.deadline
    game.deliver(game.write(ANN, "[roll 1d6 early]"), arrived=game.now + 30 * DAY)
    game.post(ANN, "[roll 1d6 next]")
    assert labels(game) == ["early", "next"]
    assert (game.scene.deadline, game.scene.reminded) == (before, False)


def test_a_referee_who_keeps_rewording_a_ruling_is_answered(campaign):
    game = campaign(rules="crs")
    game.referee("[scene Reactor] [meter Overload, size 6, TN 12]")
    game.post(ANN, "[task Overload]")
    mail = game.post(BOB, "[task Overload]").to(REF)
    for word in ("badger", "gecko", "heron", "otter", "stoat", "vole", "wren", "newt"):
        mail = game.reply(REF, mail, f"99 {word} +3 -2").to(REF)
        assert "auto-responder" not in mail.text
    assert game.reply(REF, mail, "1 ok").table


@pytest.mark.parametrize("sender", [ANN, REF])
def test_whoever_is_taken_for_a_machine_is_told_once_and_other_words_go_on(campaign, sender):
    game = campaign()
    answers = [game.reply(sender, game.welcomes.to(sender), f"{n} [rol 2d6]") for n in range(9)]
    assert ["auto-responder" in each.to(sender).text for each in answers[:7]] == [False] * 6 + [True]
    assert not any(each.seen_by(sender) for each in answers[7:])
    assert "[roll 2d6]" in game.reply(sender, game.welcomes.to(sender), "Hello? [rol 2d6]").to(sender).text


def test_a_machine_that_never_says_the_same_falls_silent(campaign):
    game, said = campaign(extra="posts_per_hour = 1000"), iter(range(1, 999))

    def answer(mail):
        text = f"{AWAY} Ticket {'x' * next(said)}."
        return [game.write(REF, text, reply_to=mail)] if REF in mail.recipients else []

    assert exchange(game, game.sent, answer) <= SAME_REPLIES + 2


def test_a_name_that_is_invited_again_after_a_bounce_keeps_no_second_seat(campaign):
    game = campaign()
    welcome = game.referee("[invite Dev, dev@exmaple.org, player]").to("dev@exmaple.org")
    game.deliver(bounce(welcome, "dev@exmaple.org"))
    game.wait(DAY)
    mails = game.referee("[invite Dev, dev@example.org, player]")
    assert "You play Dev," in mails.to("dev@example.org").text and "out of the game" in mails.to(REF).text
    assert "dev@exmaple.org" not in game.post(ANN, "[roll 1d6]").table.recipients
    assert "You play Dev 2," in game.referee("[invite Dev, dev@b.test, player]").to("dev@b.test").text


def test_a_sheet_follows_its_player_to_the_address_that_works(campaign):
    game = campaign()
    welcome = game.referee("[sheet Dev, player dev@exmaple.org, UPP 777777]").to("dev@exmaple.org")
    game.deliver(bounce(welcome, "dev@exmaple.org"))
    told = game.referee("[invite Dev, dev@example.org, player]").to("dev@example.org").text
    assert "Str 7" in told and "Dev 2" not in told
