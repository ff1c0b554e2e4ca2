"""Words at the edge of a mail: under a "--" line, around a private block, or alone in brackets."""

import pytest

from tests.support.table import ANN, BOB, REF

WORDS = ["The guard has seen you.", "the guard saw it all", "Ann\nP.S. Mind the guard", "Ann hits the guard"]
SIGNATURES = [
    "{}",
    "{} Smith\nAcme Ltd\nThis mail is confidential.",
    "Dr Q. Smith",
    "{} | she/her | 555 0100",
]


def text_of(mails):
    return "\n".join(mail.text for mail in mails)


@pytest.mark.parametrize("words", WORDS)
@pytest.mark.parametrize(("tag", "reader"), [("[roll 1d6]", BOB), ("[status]", REF)])
def test_words_under_dashes_and_a_players_tags_arrive(campaign, words, tag, reader):
    assert "guard" in text_of(campaign().post(ANN, f"{tag}\n--\n{words}").seen_by(reader))


@pytest.mark.parametrize("words", WORDS)
def test_words_under_dashes_and_a_bare_ruling_are_offered(campaign, words):
    game = campaign()
    request = game.post(ANN, "[task Pilot-2, Dex 8, to dock]").to(REF)
    mails = game.reply(REF, request, f"Average\n--\n{words}")
    assert "as the referee ruled" in mails.table.text and "guard" not in text_of(mails.seen_by(ANN))
    sent = game.reply(REF, mails.to(REF), "send")
    assert "guard" in sent.to(ANN).text and not sent.seen_by(BOB)


def test_words_under_dashes_and_a_referees_tags_are_offered(campaign):
    game = campaign()
    mails = game.reply(REF, game.welcomes.to(REF), "[status]\n--\nDawn breaks over the hull.")
    assert len(mails) == 1 and "Dawn breaks" in game.reply(REF, mails.to(REF), "post").table.text


@pytest.mark.parametrize("signature", SIGNATURES)
def test_a_plain_signature_under_tags_or_a_ruling_makes_no_mail(campaign, signature):
    game = campaign()
    assert not game.post(ANN, f"[status]\n-- \n{signature.format('Ann')}").seen_by(REF)
    request = game.post(ANN, "[task Pilot-2, Dex 8, to dock]").to(REF)
    assert len(game.dice(4, 4).reply(REF, request, f"Average\n-- \n{signature.format('Rhea')}")) == 1


@pytest.mark.parametrize(
    "text",
    [
        "[private]I take the gem.[/private]\n\nAnn",
        "Hi Rhea,\n[private]I take the gem.[/private]\nThanks, Ann",
        "Private: I take the gem.",
    ],
)
def test_a_wholly_private_mail_is_not_offered_to_the_table(campaign, text):
    [mail] = campaign().post(ANN, text)
    assert mail.recipients == (REF,) and "the gem" in mail.text


def test_words_beside_a_private_block_are_offered_without_it(campaign):
    game = campaign()
    offer = game.post(ANN, "I open the door. [private]I take the gem.[/private]").to(ANN)
    posted = game.reply(ANN, offer, "post").table.text
    assert "the door" in posted and "gem" not in posted


def test_a_bare_name_brings_an_offer_only_for_a_task_that_was_announced(campaign):
    def answer(setting):
        game = campaign()
        game.referee(setting)
        mails = game.reply(ANN, game.post(BOB, "[roll 1d6]").table, "I try. [Hatch]")
        return [(mail.recipients, mail.text) for mail in mails]

    assert answer("[set Hatch, Average]") == answer("[set Door, Average]")
    [(recipients, text)] = answer("[post]A hatch. [set Hatch, Average][/post]")
    assert recipients == (ANN,) and "[task Hatch" in text
