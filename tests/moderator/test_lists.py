import pytest

from tests.support.routes import LIST, LISTS, OUTLOOK, changed, labels, list_gateway, through_list
from tests.support.table import ANN, BOB, GAME, REF

pytestmark = pytest.mark.parametrize("software", LISTS)


@pytest.fixture
def game(campaign, software):
    game = campaign(extra=list_gateway(software))
    game.on_list = lambda *post, **more: game.deliver(
        through_list(software, game.write(*post, to=LIST, **more))
    )
    return game


def test_a_post_gets_one_result_on_the_list_and_its_echo_is_ignored(game, software):
    [result] = game.on_list(ANN, "I wade in. [roll 1d6 wade] [roll 1d4]", Message_ID="<wade@example.org>")
    assert result.recipients == (LIST,) and LIST in result.message["to"]
    assert result.message["in-reply-to"] == "<wade@example.org>" and result.subject == "Re: [Crypt] Turn 1"
    assert "Ann" in result.text and "I wade in" not in result.text
    marked = LISTS[software] == "mailman"
    assert result.message["auto-submitted"] == ("auto-replied" if marked else None)
    echo = changed(through_list(software, result.raw), Auto_Submitted=None)
    for raw in (echo, changed(echo, Message_ID="<rewritten@provider.test>")):
        assert "our own" in game.deliver(raw).what


@pytest.mark.parametrize("list_first", [True, False])
@pytest.mark.parametrize("id_kept", [True, False])
def test_a_post_that_comes_both_ways_rolls_once_with_no_fuss(game, software, list_first, id_kept):
    direct = game.write(ANN, "[roll 1d6 once] [status]", to=f"{LIST}, {GAME}")
    listed = through_list(software, direct if id_kept else changed(direct, Message_ID="<new@lists.test>"))
    first, second = (listed, direct) if list_first else (direct, listed)
    assert game.deliver(first).table.recipients == (LIST,) and not game.deliver(second)
    assert labels(game) == ["once"]


def test_talk_on_the_list_is_left_alone(game):
    for n in range(8):
        assert not game.on_list(ANN, f"Chat {n}.") and not game.on_list(REF, f"Story {n}.")
    assert not game.on_list("eve@elsewhere.test", "[roll 1d6]") and not game.game.rulings


def test_a_ruling_is_private_and_its_result_goes_to_the_list(game):
    asked = game.on_list(ANN, "[task Pilot-1, Dex 7, to dock]", Message_ID="<dock@example.org>")
    assert {mail.recipients for mail in asked} == {(REF,)}
    result = game.reply(REF, asked.to(REF), "Difficult").table
    assert result.recipients == (LIST,) and result.message["in-reply-to"] == "<dock@example.org>"


def test_a_direct_public_post_is_passed_on_to_the_list(game):
    result = game.post(BOB, "I climb. [roll 1d6] [private]With the gem.[/private]").table
    assert result.recipients == (LIST,) and "I climb." in result.text and "gem" not in result.text


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("[private]Gem.[/private]", "Turn 1"),
        ("[private] Gem.", "Turn 1"),
        ("[roll 1d6]", "PM"),
        ("[rol 1d6]", "PM"),
    ],
)
def test_whoever_sends_a_secret_through_the_list_is_told(game, text, subject):
    mails = game.on_list(ANN, text, subject=subject)
    assert "not private" in mails.to(ANN).text and not mails.public


def test_an_auto_reply_through_the_list_is_not_rolled(game):
    assert not game.on_list(ANN, "[roll 1d6]", Auto_Submitted="auto-replied")


def test_a_rejection_reaches_the_referee_with_its_cause(game):
    result = game.on_list(ANN, "[roll 1d6]").table
    text = f"Your post was rejected.\n\nThe reason: it is too big.\n\n> {result.text} [roll 1d20]"
    [notice] = game.post("crypt-owner@lists.test", text, subject="Post rejected")
    assert notice.recipients == (REF,) and "too big" in notice.text and len(game.log()) == 1


def test_an_unproven_tag_under_a_reply_header_is_not_dropped_in_silence(game):
    question = game.on_list(REF, f"See below.\n\n{OUTLOOK}[roll 1d6]").to(REF)
    assert "[roll 1d6]" in game.reply(REF, question, "yes").to(REF).text


def test_a_sealed_round_is_one_post_and_one_sent_to_the_list_is_not_repeated(game):
    game.referee("[scene Vote, sealed]")
    held = game.signed(ANN, "I vote aye. [task Easy, Pilot-1, Dex 7]")
    assert {mail.recipients for mail in held} == {(ANN,)}
    mails = game.on_list(BOB, "I vote nay. [task Easy, Pilot-1, Dex 7]")
    text = mails.table.text
    assert mails.table.recipients == (LIST,) and "went to other players too" in mails.to(BOB).text
    assert "vote aye" in text and "vote nay" not in text and "#1 Ann" in text and "#2 Bob" in text
