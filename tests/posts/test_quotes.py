"""Telling a writer's own words from what they quote, by comparing with the mail that they answer."""

import textwrap

import pytest

from tests.posts.test_styles import PAGE
from tests.support.table import ANN, BOB, CAT, DAY, GAME, REF
from tests.support.writers import OUTLOOK, WROTE, as_divs, png, quote, send

TURN = (
    "The hatch is warm. Do you open it?\n\nSomething knocks from inside. Do you knock back?\n\nThe lamp dies."
)


@pytest.fixture
def game(campaign):
    game = campaign()
    [game.turn] = game.referee(f"[post]{TURN}[/post]").seen_by(BOB)
    return game


def answer(game, text, **options):
    return game.post(ANN, text, reply_to=game.turn, **options)


def bob_reads(mails):
    return "".join(mail.text for mail in mails.seen_by(BOB))


def notes(mails):
    return [mail for mail in mails.seen_by(ANN) if mail.private]


def labels(game):
    return [each["label"] for each in game.log()]


def in_order(text, *pieces):
    places = [text.index(each) for each in pieces]
    return places == sorted(places)


@pytest.mark.parametrize(
    ("text", "html"),
    [
        (
            f"{WROTE}\n> Do you open it?\nNo.\n> Do you knock\n> back?\nYes.\n\n> The lamp\n\n-- \nAnn",
            None,
        ),
        (
            "> | The hatch is warm. Do you open it?\nNo.\n> Do you knock back?\nYes.\n>\n> The lamp dies.",
            None,
        ),
        (None, "<blockquote>Do you open it?</blockquote>No.<blockquote>Do you knock back?</blockquote>Yes."),
    ],
)
def test_an_interleaved_reply_keeps_what_it_answers(game, text, html):
    mails = send(game, ANN, text, html, reply_to=game.turn)
    [mail] = mails.seen_by(BOB)
    assert in_order(mail.text, "| > ", "Do you open it?", "| No.", "> Do you knock", "| Yes.")
    assert "lamp" not in mail.text and mail.html.count("<blockquote") == 2 and not notes(mails)


def test_a_reply_on_top_goes_without_its_quote(game):
    mails = game.reply(ANN, game.turn, "I run.")
    assert "hatch" not in bob_reads(mails) and not notes(mails)


def test_a_quote_that_the_audience_has_not_seen_is_left_out(game):
    game.referee("[tell Ann]Voss is the traitor.[/tell]")
    mails = answer(game, "> Voss is the traitor.\n\nI knew it.\n\n> Do you open it?\n\nNo.")
    assert "traitor" not in bob_reads(mails) and "Voss is the traitor." in notes(mails)[0].text


@pytest.mark.parametrize(
    "words",
    [
        "The screen lights up:\n> REACTOR CRITICAL\n> RUN",
        ">_< Ana winces.",
        ">.> Ana looks away.",
        "> open\nThe prompt blinks.",
        "Voss wrote:\n> Meet me at the dock.",
    ],
)
@pytest.mark.parametrize("quoted", [False, True])
def test_own_words_behind_quote_marks_are_kept(game, words, quoted):
    mails = answer(game, words, quote=quoted)
    assert all(f"| {line}\n" in bob_reads(mails) for line in words.split("\n")) and not notes(mails)


@pytest.mark.parametrize(
    ("text", "html"),
    [
        (">From the ridge she fires [roll 2d6 shot]", None),
        ("It reads:\n> From the ridge [roll 2d6 shot]", None),
        (None, "She says<blockquote>From the ridge I see all [roll 2d6 shot]</blockquote>"),
        (
            "> From the ridge [roll 2d6 shot]",
            '<blockquote type=cite style="border-left-style:none">From the ridge [roll 2d6 shot]',
        ),
    ],
)
def test_a_tag_among_them_rolls(game, text, html):
    assert "From the ridge" in bob_reads(send(game, ANN, text, html, reply_to=game.turn)) and labels(
        game
    ) == ["shot"]


def test_with_no_mail_to_compare_with_one_word_rolls_it(game):
    mails = game.post(ANN, "It reads:\n> FIRE [roll 2d6 shot]\n\nI duck. [roll 1d6 duck]")
    assert labels(game) == ["duck"] and "FIRE" not in bob_reads(mails)
    assert "FIRE" in bob_reads(game.reply(ANN, notes(mails)[0], "post")) and labels(game) == ["duck", "shot"]


def typed_inside(game):
    return game.turn.text.replace("open it?", "open it? Never. [roll 1d6 nerve]").replace(
        "back?\n", "back?\nYes.\n"
    )


@pytest.mark.parametrize(
    "outside", ["Answers below", "Sent from my iPhone", "", "See my replies inline.\n\nAnn"]
)
@pytest.mark.parametrize("program", ["marks", "Outlook", "HTML"])
def test_answers_typed_inside_the_quote_are_found(game, outside, program):
    inside = typed_inside(game)
    text = (
        f"{outside}\n\n{WROTE}\n{quote(inside)}"
        if program == "marks"
        else f"{outside}\n\n{OUTLOOK}\n\n{inside}"
    )
    page = f"{as_divs(outside)}{as_divs(WROTE)}<blockquote>{as_divs(inside)}</blockquote>"
    mails = send(game, ANN, *((None, page) if program == "HTML" else (text,)), reply_to=game.turn)
    assert in_order(bob_reads(mails), "Do you open it?", "| Never.", "nerve", "knock back?", "| Yes.")
    assert labels(game) == ["nerve"] and "lamp" not in bob_reads(mails) and not notes(mails)


def test_beside_a_post_of_its_own_they_are_asked_about(game):
    mails = answer(game, f"Ana backs away from the door.\n\n{OUTLOOK}\n\n{typed_inside(game)}")
    assert "backs away" in bob_reads(mails) and "Never" not in bob_reads(mails) and not labels(game)
    assert "Never." in bob_reads(game.reply(ANN, notes(mails)[0], "post")) and labels(game) == ["nerve"]


@pytest.mark.parametrize(
    "below", ["Ann Smith\nAcme Ltd", "If you are not the intended recipient, delete this."]
)
def test_what_a_program_puts_under_the_quote_brings_no_question(game, below):
    assert not notes(answer(game, f"I run.\n\n{OUTLOOK}\n\n{game.turn.text}\n\n{below}"))


def test_a_forwarded_text_is_asked_about(game):
    mails = answer(
        game, f"Look.\n\n---------- Forwarded message ---------\n{OUTLOOK}\n\nThe price of fuel is up."
    )
    assert "fuel" in bob_reads(game.reply(ANN, notes(mails)[0], "post"))


@pytest.mark.parametrize("rule", ["--", "-- "])
def test_words_after_two_dashes_are_kept(game, rule):
    asked = game.post(ANN, f"I hide.\n{rule}\nThen I take the key.", subject="PM").to(REF)
    assert "Then I take the key." in asked.text
    assert "It is cold." in game.reply(REF, asked, f"You have it.\n{rule}\nIt is cold.").to(ANN).text
    report = answer(game, "[task Average, Recon-1, Int 7, uncertain]").to(REF)
    assert "It moves." in bob_reads(game.reply(REF, report, f"Tell: A shape.\n{rule}\nIt moves."))


def test_the_referee_answers_a_private_mail_between_its_lines(game):
    asked = game.post(ANN, "Is the key there?\n\nIs Voss awake?", subject="PM").to(REF)
    mails = game.reply(
        REF, asked, "> | Is the key there?\nIt is.\n> | Is Voss awake?\nHe snores.", quote=False
    )
    assert in_order(mails.to(ANN).text, "Is the key there?", "It is.", "Is Voss awake?", "He snores.")


@pytest.mark.parametrize(
    "banner",
    [
        "[You don't often get email from ann@example.org. Learn why this is important at\n"
        "https://aka.ms/LearnAboutSenderIdentification ]",
        "You don’t often get email from ann@example.org. Learn why this is important"
        "<https://aka.ms/LearnAboutSenderIdentification>",
        "Some people who received this message don't often get email from ann@example.org.",
    ],
)
def test_a_providers_banner_is_not_words(game, banner):
    assert bob_reads(answer(game, f"{banner}\n\nI run.")).startswith("Ann\n| I run.\n")


def react(game, sender, to, program, liked):
    if program == "Outlook":
        return game.reply(sender, to, f"[{'like' if liked else 'laugh'}]   Rhea reacted to your message:")
    emoji = "👍" if liked else "😂"
    head = game.write(sender, "", reply_to=to).partition(b"Content-Type")[0]
    body = (
        f"Content-Type: multipart/alternative; boundary=b\n\n--b\n\n{emoji}\n\nRhea reacted via Gmail\n--b\n"
        f'Content-Type: text/vnd.google.email-reaction+json\n\n{{"emoji":"{emoji}","version":1}}\n--b--\n'
    )
    return game.deliver(head + body.encode())


@pytest.mark.parametrize("program", ["Gmail", "Outlook"])
def test_only_a_thumbs_up_on_a_request_answers_anything(game, program):
    assert not react(game, BOB, game.turn, program, liked=True)
    assert not react(game, REF, game.post(ANN, "[ask Is it locked?]").to(REF), program, liked=True)
    request = answer(game, "[task Pilot-1, Dex 7, to dock]").to(REF)
    assert not react(game, REF, request, program, liked=False) and not labels(game)
    react(game, REF, request, program, liked=True)
    assert labels(game) == ["dock"]


@pytest.mark.parametrize("more", [{"X_MS_Exchange_Inbox_Rules_Loop": GAME}, {"subject": "FW: Turn 1"}])
def test_a_post_that_an_outlook_rule_passed_on_is_played(game, more):
    headers = {"Auto_Submitted": "auto-generated", "X_MS_Exchange_Inbox_Rules_Loop": ANN} | more
    assert "I run." in bob_reads(answer(game, "I run.", **headers))


def test_a_reused_message_id_with_new_words(game):
    answer(game, "I run.", Message_ID="<same@example.org>")
    assert not answer(game, "I run.", Message_ID="<same@example.org>")
    mails = answer(game, "I stop again.", Message_ID="<same@example.org>")
    assert "I stop again." in bob_reads(mails) + bob_reads(
        game.reply(ANN, notes(mails)[0], "post") if notes(mails) else mails
    )


@pytest.mark.parametrize(
    "tag", [b"[roll 2d6 \x96 1]", b"[roll\xa02d6]", b"[task Average, Pilot\xff1, Dex 7]"]
)
def test_bytes_that_cannot_be_decoded_in_a_tag(game, tag):
    mails = game.deliver(game.write(ANN, "I fire TAG", reply_to=game.turn).replace(b"TAG", tag))
    assert not labels(game) and "character set" in mails.to(ANN).text


def test_different_lines_minutes_apart_are_no_loop(game):
    last = game.turn
    for n in range(15):
        for sender, reader in (ANN, BOB), (BOB, ANN):
            [last] = game.reply(sender, last, f"Line {'abcdefghijklmno'[n] * 3} of {sender[:3]}.").seen_by(
                reader
            )
            assert not last.private


def test_repeated_text_is_a_loop_and_its_sender_is_told(game):
    told = []
    for n in range(9):
        [last] = game.reply(BOB, game.turn, f"Are you there, {'abcdefghi'[n] * 3}?").seen_by(ANN)
        told += notes(game.reply(ANN, last, f"Thank you for your mail. Ticket {n}."))
    assert len(told) == 1 and "held" in told[0].text


def test_from_shows_the_author_and_the_byline_the_character(game):
    game.referee(f"[sheet Ana, player {ANN}, UPP 777777]")
    [mail] = answer(game, "I run.").seen_by(BOB)
    assert mail.message["from"] == f"Ann via The Derelict <{GAME}>" and mail.text.startswith("Ana\n")


def test_a_senders_subject_is_kept(game):
    [mail] = game.reply(REF, game.welcomes.to(REF), "[post]You jump.[/post]", subject="Turn 5: Jump").seen_by(
        BOB
    )
    assert mail.subject.endswith("Turn 5: Jump")
    assert game.reply(ANN, mail, "Hold on.").seen_by(BOB)[0].subject.endswith("Turn 5: Jump")
    assert "The key" in game.post(ANN, "Is it there?", subject="PM: The key").to(REF).subject


def test_a_private_exchange_stays_in_one_thread(game):
    first = game.post(ANN, "Is it there?", subject="PM: The key", Message_ID="<key@example.org>")
    told = game.reply(REF, first.to(REF), "It is.").to(ANN)
    again = game.reply(ANN, told, "I take it.").to(REF)
    last = game.reply(REF, again, "Done.").to(ANN)
    assert (
        told.message["in-reply-to"] == "<key@example.org>"
        and "<key@example.org>" in last.message["references"]
    )
    for earlier, later in (told, last), (first.to(REF), again):
        assert earlier.message["message-id"] in later.message["references"]
        assert later.subject.removeprefix("Re: ") == earlier.subject


def test_each_result_stands_where_its_tag_stood(game):
    text = bob_reads(answer(game, "I aim [roll 1d6 sight].\n\nI fire. [roll 2d6 shot]\n\nI duck."))
    assert in_order(text, "| I aim.", "sight", "| I fire.", "shot", "| I duck.")


def test_a_waiting_task_shows_what_was_declared_unless_it_is_uncertain(game):
    text = bob_reads(answer(game, "I try. [task Pilot-1, Dex 7, to dock] Then I pray."))
    assert in_order(text, "I try.", "to dock", "Then I pray.") and "Pilot" in text
    assert "scan" not in bob_reads(answer(game, "I look. [task Recon-1, Int 7, uncertain, to scan]"))


def test_a_post_stuck_on_a_question_is_brought_up_once_more(game):
    answer(game, "I leap. [roll 2d0 jump]")
    mails = game.wait(DAY + 3600)
    assert "Ann" in mails.to(REF).text and "jump" in mails.to(ANN).text and not game.wait(DAY).seen_by(ANN)
    assert "I leap." in bob_reads(game.reply(ANN, mails.to(ANN), "[roll 2d6 jump]"))


def test_one_that_was_answered_is_not(game):
    game.reply(ANN, answer(game, "I leap. [roll 2d0 jump]").to(ANN), "[roll 2d6 jump]")
    assert not game.wait(2 * DAY)


@pytest.mark.parametrize("program", ["HTML", "Outlook's HTML", "rewrapped"])
def test_no_mail_of_ours_is_taken_for_new_words_when_it_is_quoted(game, program):
    game.referee("[post][scene Hold][meter Alarm, negative, 6, Average]Go.[/post]")
    send(game, BOB, None, PAGE + "<img src=cid:a.png>", pictures=[("a.png", png())], reply_to=game.turn)
    answer(game, "I dock. [task Pilot-1, Dex 7, to dock] [roll 2d6 luck] [status]")
    for n, mail in enumerate(list(game.sent)):
        sender, said = mail.recipients[0], f"Word {'abcdefghijklmnopqrstuvwxyz'[n] * 3}."
        rewrapped = "\n\n".join(textwrap.fill(each, 40) for each in mail.text.split("\n\n"))
        text, html = {
            "HTML": (None, f"{said}{as_divs(WROTE)}<blockquote>{mail.html}</blockquote>"),
            "Outlook's HTML": (None, f"{said}<hr><div id=divRplyFwdMsg>{as_divs(OUTLOOK)}</div>{mail.html}"),
            "rewrapped": (f"{said}\n\n{WROTE}\n{quote(rewrapped)}", None),
        }[program]
        game.now += 3600
        assert "stood in quoted" not in repr(send(game, sender, text, html, reply_to=mail)), mail


def test_so_is_one_that_names_no_game(campaign):
    other = f'[games.other]\nmailbox = "main"\nrules = "crs"\nreferee = "{CAT}"\nplayers = ["{ANN}"]\n'
    game = campaign(extra=other)
    game.post(ANN, "I leap. [roll 2d6 jump]")
    mails = game.wait(DAY)
    assert "Ann" in mails.to(REF).text and not game.wait(DAY)
    game.reply(ANN, mails.to(ANN), "derelict")
    assert labels(game) == ["jump"]


def test_words_in_doubt_outlast_a_correction(game):
    correction = answer(
        game, f"Ana backs away. [roll 2d0 step]\n\n{OUTLOOK}\n\n{game.turn.text}\nAnn nods."
    ).to(ANN)
    [note] = notes(game.reply(ANN, correction, "[roll 2d6 step]"))
    assert "Ann nods." in bob_reads(game.reply(ANN, note, "post"))
