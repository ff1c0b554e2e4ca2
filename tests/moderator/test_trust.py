"""How the referee and the players are proven."""

import re

import pytest

from pbem.mail.proof import DNS_PATIENCE, LookupTrouble
from tests.support import signing
from tests.support.routes import LIST, changed, labels, list_gateway, through_list
from tests.support.table import ANN, BOB, GAME, HOUR, REF

TASK = "[task Pilot-1, Dex 7, to dock]"
COMMAND = "[post]The old hull groans as the tug pulls away. [roll 1d6 strain][/post]"
WITHOUT_ID = [b"from", b"to", b"subject", b"date"]


def is_question(mails, to=REF):
    return len(mails) == 1 and "Did you send this?" in mails.to(to).subject


@pytest.fixture
def game(campaign):
    return campaign()


@pytest.fixture
def request_(game):
    return game.post(ANN, TASK).to(REF)


def test_a_forged_referee_changes_nothing_and_is_not_passed_on(game):
    result = game.post(ANN, "[roll 1d6]").table
    for text in ("[undo 1]", "Rocks fall."):
        assert is_question(game.reply(REF, result, text, Reply_To="eve@elsewhere.test", keyed=False))
    assert "undone" not in game.log()[0]


@pytest.mark.parametrize("quoted", [True, False])
def test_one_reply_confirms_the_referees_mail_once(game, quoted):
    asked = game.post(REF, COMMAND)
    assert "roll 1d6 strain" in asked.to(REF).text
    answer = "Yes" if quoted else f"Yes\n\n{asked.to(REF).text}"
    assert "old hull" in game.reply(REF, asked.to(REF), answer, quote=quoted).table.text
    assert not game.reply(REF, asked.to(REF), "yes!") and not game.deliver(asked.raw)
    assert labels(game) == ["strain"]


def test_a_disowned_mail_stays_dead(game):
    question = game.post(REF, COMMAND).to(REF)
    game.reply(REF, question, "No")
    game.reply(REF, question, "yes")
    assert not game.log()


def test_a_forger_cannot_confirm(game):
    game.post(REF, COMMAND)
    game.post(REF, "yes", subject="Re: PRIVATE [derelict] Did you send this?")
    assert not game.log()


def test_a_guessed_key_a_players_key_and_another_games_prove_nothing(campaign, game, request_):
    guessed = re.sub(r"pbem-\w+", "pbem-" + "a" * 20, request_.subject)
    assert is_question(game.post(REF, "1 Easy", subject=guessed))
    for mail in (campaign().welcomes.to(REF), game.welcomes.to(ANN), game.post(BOB, "[roll 1d6]").table):
        assert is_question(game.reply(REF, mail, "[rule 1, Easy]", keyed=False))
    assert len(game.game.rulings) == 1


def test_a_key_seen_on_mail_with_other_recipients_is_retired(game, request_):
    assert is_question(game.reply(REF, request_, "Difficult", Cc=ANN))
    question = game.reply(REF, request_, "Easy")
    assert is_question(question) and not game.log()
    assert game.reply(REF, question.to(REF), "yes").table


@pytest.mark.parametrize("sender", [ANN, "eve@elsewhere.test"])
def test_a_key_in_anothers_hands_is_retired_and_the_referee_told(game, request_, sender):
    assert any("retired" in mail.subject for mail in game.reply(sender, request_, "Easy").seen_by(REF))
    assert is_question(game.reply(REF, request_, "Easy")) and not game.log()


@pytest.mark.parametrize(
    "marks",
    [{"Auto_Submitted": "auto-replied"}, {"subject": "Automatic reply: away"}, {"X_Autoreply": "yes"}],
)
def test_the_referees_out_of_office_reply_settles_nothing(game, request_, marks):
    assert not game.reply(REF, request_, "OK, I am away.", **marks)
    assert game.reply(REF, request_, "ok").table


def test_an_unmarked_out_of_office_reply_settles_nothing(game, request_):
    mails = game.reply(REF, request_, "Thank you for your mail. I am away until 3 May.")
    assert not mails.seen_by(ANN) and len(game.game.rulings) == 1


@pytest.mark.parametrize("kept", ["subject", "references", "quote"])
def test_a_ruling_finds_its_request_when_our_message_id_was_rewritten(game, request_, kept):
    raw = game.write(REF, "Difficult", reply_to=request_, quote=kept == "quote")
    lineage = request_.message["references"] if kept == "references" else ""
    raw = changed(raw, In_Reply_To="<new@provider.test>", References=f"{lineage} <new@provider.test>".strip())
    assert "Difficult" in game.deliver(raw if kept == "subject" else changed(raw, Subject="Re:")).table.text


def test_the_same_answer_to_two_requests_is_no_resend_without_references(game):
    for sender in (ANN, BOB):
        assert game.post(REF, "ok", subject=f"Re: {game.post(sender, TASK).to(REF).subject}").table


def test_an_aligned_signature_proves_the_referee(game):
    assert game.signed(REF, COMMAND).table


@pytest.mark.parametrize(
    "spoil",
    [
        lambda raw: signing.sign(raw, "elsewhere.test"),
        lambda raw: signing.sign(raw, "example.org").replace(b"1d6", b"9d6"),
        lambda raw: signing.sign(raw, "example.org", length=True),
        lambda raw: signing.sign(raw, "example.org", headers=[b"from", b"subject", b"date"]),
        lambda raw: signing.sign(changed(raw, To=ANN), "example.org"),
        lambda raw: f"Cc: {GAME}\r\n".encode() + signing.sign(changed(raw, To=ANN), "example.org"),
        lambda raw: b"Authentication-Results: mx.example.org; dkim=pass header.d=example.org\r\n" + raw,
    ],
    ids=["unaligned", "altered", "l=", "no To", "to another", "Cc added", "only claimed"],
)
def test_a_weak_signature_proves_nothing(game, spoil):
    assert is_question(game.deliver(spoil(game.write(REF, COMMAND))))


def test_a_signed_mail_cannot_be_replayed_under_a_new_message_id(game):
    raw = signing.sign(game.write(REF, "[post][roll 1d6][/post]"), "example.org", headers=WITHOUT_ID)
    assert game.deliver(raw).table
    game.wait(2 * HOUR)
    assert not game.deliver(raw)
    assert is_question(game.deliver(raw.replace(b"<post-", b"<replay-")))
    assert game.deliver(
        signing.sign(game.write(REF, "[post][roll 1d6][/post]"), "example.org", headers=WITHOUT_ID)
    ).table


def test_a_signature_that_leaves_out_the_date_counts_once(game):
    raw = signing.sign(game.write(REF, "[post][roll 1d6][/post]"), "example.org", headers=WITHOUT_ID[:-1])
    assert game.deliver(raw).table
    game.wait(2 * HOUR)
    replay = raw.replace(b"<post-", b"<replay-")
    assert is_question(game.deliver(replay.replace(b"Jan 2027", b"Feb 2027")))
    assert is_question(game.deliver(re.sub(rb"Date: .*\n", b"", replay.replace(b"<replay-", b"<bare-"))))


@pytest.mark.parametrize("date", [{}, {"Date": None}], ids=["in one second", "with no Date"])
def test_signed_mails_in_the_same_words_each_count(game, date):
    parents = [game.post(ANN, f"[roll 1d4 a{n}]").table for n in range(3)]
    for raw in [
        changed(game.write(REF, "[roll 1d6 b]", reply_to=each, keyed=False), **date) for each in parents
    ]:
        game.deliver(signing.sign(raw, "example.org"))
    assert labels(game)[3:] == ["b"] * 3


def test_dns_trouble_neither_accepts_nor_loses_a_mail(game):
    def trouble(name):
        raise LookupTrouble(name)

    game.mailbox.lookup = trouble
    assert not game.signed(REF, COMMAND) and game.signed(ANN, "[roll 1d4]").table
    game.now += DNS_PATIENCE
    game.mailbox.resume(*game.mailbox.kept.unchecked())
    assert is_question(asked := game.wait(0))
    assert game.reply(REF, asked.to(REF), "yes").table


def test_once_a_player_has_signed_each_unsigned_mail_is_confirmed(game):
    assert game.post(ANN, "[roll 1d4]").table and game.signed(ANN, "[roll 1d6]").table
    for text in (COMMAND, "[roll 1d8]"):
        asked = game.post(ANN, text)
        assert is_question(asked, ANN) and game.reply(ANN, asked.to(ANN), "yes").table
    assert game.reply(ANN, game.welcomes.to(ANN), "[roll 1d10]").table


def test_a_list_that_breaks_a_players_signature_is_confirmed_once(campaign):
    game = campaign(extra=list_gateway("mailman3"))
    game.signed(ANN, "[status]")
    asked = game.deliver(through_list("mailman3", game.write(ANN, COMMAND, to=LIST)))
    assert is_question(asked, ANN) and game.reply(ANN, asked.to(ANN), "yes").table
    assert game.deliver(through_list("mailman3", game.write(ANN, "[roll 1d8]", to=LIST))).table
    assert is_question(game.post(ANN, "[roll 1d10]"), ANN)


def test_a_lists_signature_does_not_prove_the_referee(campaign):
    game = campaign(extra=list_gateway("mailman3"))
    for _ in range(2):
        raw = through_list("mailman3", game.write(REF, "[roll 1d6]", to=LIST))
        asked = game.deliver(signing.sign(raw, "lists.test"))
        assert is_question(asked)
        game.reply(REF, asked.to(REF), "yes")


def test_author_headers_count_only_from_the_games_gateway(game):
    assert not game.post(
        "eve@elsewhere.test", "[roll 1d6]", X_Original_From=ANN, X_MailFrom=ANN, Reply_To=ANN
    )
    assert not game.deliver(through_list("googlegroups", game.write(ANN, "[roll 1d6]", to=LIST)))
    assert not game.log()
