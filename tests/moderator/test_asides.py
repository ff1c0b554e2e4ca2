"""Signs of privacy that are no sound block: nobody gets the mail, and one word sends each part its way."""

import random

import pytest

from pbem.moderator.incoming.content import old_text
from pbem.moderator.incoming.sharing import private_words
from tests.support.party import EVERYONE, got, party, question, readers
from tests.support.table import ANN, BOB, REF

OTHERS = EVERYONE - {ANN}


@pytest.mark.parametrize(
    "aside",
    [
        "GM: I pocket the key",
        "Ref - while they argue, Ana will pocket the key.",
        "Rhea: sorry for the delay. I pocket the key. Is that all right?",
        "DM, I pocket the key.",
        "**Referee:** I pocket the key\nand hide it in my boot.",
        "Private: I pocket the key",
        "Keeper: I pocket the key",
        "Dungeon Master: I pocket the key",
        "MC - Ana will pocket the key",
        "OOC: Warden, I pocket the key",
        "Aside: I pocket the key",
        "GM\nI pocket the key",
        "Just so you know Rhea, Ana means to pocket the key.",
        "(Quietly, so the others miss it: I pocket the key.)",
        "OOC: great game. Rhea, did I pocket the key? Bo and Cy never\nfound out, right?",
        "I pocket the key. (GM only)",
        "I pocket the key. Don't tell the others.",
        "I pocket the key (don't tell the others).",
        "PS. ((GM: a) I smile :) b) I pocket the key))",
        "(GM: I smile.\n\nThen I pocket the key, like this.)",
    ],
)
def test_a_line_for_the_referee_is_split_off_by_one_word(campaign, aside):
    game = party(campaign)
    asked = question(
        game.reply(ANN, game.thread, f"Ana smiles.\n\n{aside}\n\nShe bows."), ANN, "Who is it for"
    )
    mails = game.reply(ANN, asked, "short" if '"short"' in asked.text else "split")
    assert readers(mails, "pocket the key") == {REF}
    assert readers(mails, "Ana smiles") == readers(mails, "She bows") >= OTHERS
    assert mails.table.text == "Ana\n| Ana smiles.\n| \n| She bows.\n"


@pytest.mark.parametrize("heading", ["GM", "Keeper:"])
def test_a_lone_line_for_the_referee_covers_the_words_below(campaign, heading):
    game = party(campaign)
    asked = game.reply(ANN, game.thread, f"Ana smiles.\n\n{heading}\n\nAna pockets the key.").to(ANN)
    assert game.reply(ANN, asked, "split").table.text == "Ana\n| Ana smiles.\n"


@pytest.mark.parametrize(
    "aside",
    [
        "(Ann, for your eyes\nonly: Bo lies.)",
        "(Ann, for\nyour eyes only: Bo lies.)",
        "Ann\xa0only: Bo lies.",
        "Ann, for your eyes only: Bo lies.",
        "Ana only: Bo lies.",
        "Ann (privately): Bo lies.",
        "Only Ana sees this: Bo lies.",
        "Note to Ann: Bo lies.",
        "Tell Ann: Bo lies.",
        "Psst Ann, Bo lies.",
        "Psst, Ana - Bo lies.",
        "<whisper to Ana> Bo lies. </whisper>",
        "[whisper to Ana] Bo lies. [/whisper]",
    ],
)
def test_an_aside_that_names_a_player_reaches_them_by_one_word(campaign, aside):
    game = party(campaign)
    asked = question(
        game.reply(REF, game.thread, f"It is shut.\n\n{aside}\n\nWhat now?"), REF, "Who is it for"
    )
    assert "to the whole table, but this to Ann alone:\n| Bo lies.\n" in asked.text
    mails = game.reply(REF, asked, "split")
    assert mails.table.text == "Rhea\n| It is shut.\n| \n| What now?\n"
    assert readers(mails, "Bo lies") == {ANN, REF} and "\n| Bo lies.\n" in mails.to(ANN).text


@pytest.mark.parametrize(("word", "expected"), [("split", {ANN, REF}), ("post", EVERYONE)])
def test_an_aside_in_a_post_block_is_asked_about(campaign, word, expected):
    game = party(campaign)
    text = "Bo only: my notes.\n[post]It is shut.\n\nWhat now?[/post] [post]Ann only: Bo lies. [/post]"
    asked = question(game.referee(text), REF, "Who is it for")
    assert 'Reply "split" to send it, but this to Ann alone' in asked.text and '"private"' not in asked.text
    mails = game.reply(REF, asked, word)
    assert readers(mails, "Bo lies") == expected and readers(mails, "What now?") == EVERYONE
    assert readers(mails, "my notes") <= {REF}


def test_each_aside_goes_its_own_way(campaign):
    game = party(campaign)
    text = "Ana smiles.\n\n<whisper to Bo> We met on Efate. </whisper> She bows.\n\nGM: I palm it."
    asked = game.reply(ANN, game.thread, text).to(ANN)
    assert "this to Bob and the referee alone" in asked.text and "keep this for the referee" in asked.text
    mails = game.reply(ANN, asked, "split")
    assert readers(mails, "Efate") == {ANN, BOB, REF} and readers(mails, "palm") == {REF}
    assert readers(mails, "She bows") >= OTHERS


def test_a_mail_that_is_all_for_one_player_is_sent_by_one_word(campaign):
    game = party(campaign)
    asked = game.reply(REF, game.thread, "Tell Ann: Bo lies.\n\n-- \nRhea").to(REF)
    assert 'Reply "send" to send this to Ann alone' in asked.text
    mails = game.reply(REF, asked, "send")
    assert readers(mails, "Bo lies") == {ANN, REF} and not mails.public


@pytest.mark.parametrize("aside", ["Ana only: I palm it.", "Bo only: I palm it. [roll 2d6]"])
def test_an_aside_that_cannot_be_told_is_kept_for_the_referee(campaign, aside):
    game = party(campaign)
    asked = game.reply(ANN, game.thread, f"Ana smiles.\n\n{aside}").to(ANN)
    assert "keep this for the referee alone" in asked.text
    assert readers(game.reply(ANN, asked, "split"), "palm") == {REF}


@pytest.mark.parametrize(
    "line",
    [
        *(
            "GM: is the door locked?",
            "GM: sorry, I'm away until Monday.",
            "Rhea, great scene.",
            "Master: Kneel.",
        ),
        *('Warden: "Back in your cell."', "Warden, open up. I beg you.", "The Keeper - a tall man - enters."),
        "Keeper: does armour count?",
        "[OOC: Rhea, is the door locked?]",
        "OOC: Rhea, Bo doesn't know how to fly. Can I help?",
        "OOC: Rhea, Ana doesn't know that. Can she roll?",
        "OOC: Bo never found out, right?",
        '"Psst Bo, over here," she says. "Come. Don\'t tell the others."',
        "Tell me: who has it?",
    ],
)
def test_table_talk_goes_straight_through(campaign, line):
    game = party(campaign)
    assert readers(game.reply(ANN, game.thread, f"Ana smiles.\n\n{line}"), line) >= OTHERS


@pytest.mark.parametrize(
    "tag",
    [
        "[roll 2d6 sneak secretly]",
        "[roll 2d6 to secretly sneak aft]",
        "[roll 2d6 sneak without the others knowing]",
        "[task Average, Pilot, Dex, to sneak off in secret]",
    ],
)
@pytest.mark.parametrize(("word", "expected"), [("split", {ANN, REF}), ("post", EVERYONE)])
def test_a_roll_made_secretly_is_asked_about(campaign, tag, word, expected):
    game = party(campaign)
    asked = question(game.reply(ANN, game.thread, f"Ana yawns. {tag}"), ANN, "Who is it for")
    assert not game.log()
    mails = game.reply(ANN, asked, word)
    assert readers(mails, "sneak") == expected and readers(mails, "Ana yawns") >= OTHERS
    assert len(game.log()) == 1


def test_a_secret_door_is_rolled_for_openly(campaign):
    game = party(campaign)
    assert readers(game.reply(ANN, game.thread, "[roll 2d6 find the secret door]"), "door") >= OTHERS


def test_a_heading_covers_all_below_it_and_other_blocks_stay(campaign):
    game = party(campaign)
    text = "Ana smiles. [tell Bo]Duck.[/tell]\n\n--- private ---\n\nI palm it.\n\n[roll 2d6 palming]"
    mails = game.reply(ANN, game.reply(ANN, game.thread, text).to(ANN), "split")
    assert readers(mails, "I palm it") == {REF} and readers(mails, "palming") == {ANN, REF}
    assert readers(mails, "Duck") == {ANN, BOB, REF} and readers(mails, "Ana smiles") >= OTHERS


@pytest.mark.parametrize(
    "block",
    [
        "[private] I palm it. [/privte] She bows.",
        "[privat] I palm it. [/private] She bows.",
        "[secret]I palm it.[/secret] She bows.",
        "[private] I palm it. </private> She bows.",
        "[private] I palm it. [private] She bows.",
        "[private] I palm it. [/tell] She bows.",
        "[private: I palm it.] She bows.",
        "She bows. [private] I palm it.",
    ],
)
def test_one_word_mends_the_edge_of_a_block(campaign, block):
    game = party(campaign)
    asked = question(
        game.reply(ANN, game.thread, f"Ana smiles. [roll 2d6 grin] {block}"), ANN, "what you meant"
    )
    assert "holds “I palm it.”" in asked.text and not game.log()
    mails = game.reply(ANN, asked, "yes")
    assert readers(mails, "I palm it") == {REF} and readers(mails, "She bows") >= OTHERS
    assert len(game.log()) == 1 and not set("<>[]") & set(mails.table.text)


def test_a_fault_behind_a_mended_edge_is_asked_about_next(campaign):
    game = party(campaign)
    first = game.reply(ANN, game.thread, "[tell Bo] Duck. [/tel] Ana smiles. [rol 2d6 grin]").to(ANN)
    second = game.reply(ANN, first, "yes").to(ANN)
    mails = game.reply(ANN, second, "yes")
    assert readers(mails, "Duck") == {ANN, BOB, REF} and readers(mails, "grin") >= OTHERS


def test_no_reading_is_offered_where_none_stands_out(campaign):
    game = party(campaign)
    for text in ("I palm it. [/private] Ana smiles.", "[private to Bo] I palm it. [/private]"):
        assert '"yes"' not in question(game.reply(ANN, game.thread, text), ANN, "mending").text


@pytest.fixture
def long_ago(campaign, monkeypatch):
    """Secrets that neither the state nor the latest mails hold."""
    monkeypatch.setattr(private_words, "TEXTS_KEPT", 2)
    monkeypatch.setattr(old_text, "_RECENT", 2)
    game = party(campaign)
    game.post(ANN, "I mean to sell the whole crew to the pirates at dawn.", subject="PM")
    game.referee("[tell Ana]The captain is your father, and he does not know it.[/tell]")
    for n in range(3):
        game.referee(f"[tell Ana]Nothing at all happens on day {n}.[/tell]")
    game.restart()
    return game


def test_old_private_words_in_a_post_block_are_still_sent_back(long_ago):
    mails = long_ago.referee("[post]I mean to sell the whole crew to the pirates at dawn.[/post]")
    question(mails, REF, "Ann's private words")


def test_a_quote_of_old_private_words_is_left_out_and_its_sender_told(long_ago):
    text = "> The captain is your father, and he does not know it.\n\nAna salutes him."
    mails = long_ago.reply(ANN, long_ago.thread, text, quote=False)
    assert readers(mails, "salutes") >= OTHERS and readers(mails, "your father") == {ANN}


def test_a_post_written_again_in_answer_to_the_question_is_not_lost_on_the_referee(campaign):
    game = party(campaign)
    asked = game.reply(ANN, game.thread, "Ana nods.\n\nGM - I pocket the key.").to(ANN)
    again = game.reply(ANN, asked, "Ana nods twice. [roll 2d6] [private]I pocket the key.[/private]")
    mails = game.reply(ANN, question(again, ANN, "Who is it for"), "post")
    assert readers(mails, "Ana nods") >= OTHERS and readers(mails, "pocket") == {REF}
    assert len(game.log(public=True)) == 1 and not game.wait(2 * 86400).seen_by(ANN)


def test_the_same_post_with_its_aside_in_a_block_needs_no_second_question(reactor):
    asked = reactor.act("Fin nods.\n\nGM - I pocket the key.").to(ANN)
    mails = reactor.reply(ANN, asked, "Fin nods. [private]I pocket the key.[/private]")
    assert BOB in readers(mails, "Fin nods") and readers(mails, "pocket") == {REF}
    assert mails.public[0].subject.endswith(reactor.scene.name)
    assert not reactor.reply(ANN, asked, "post").public


@pytest.mark.parametrize(
    ("aside", "is_plain"),
    [
        ("PS for Rhea only - Ana palms the tools. [roll 2d6]", True),
        ("PS for Rhea only - Ana palms the tools.\n[roll 2d6]", False),
        ("GM: Ana palms the tools. [roll 2d6]", False),
    ],
)
def test_a_roll_on_the_line_of_words_for_the_referee_only_is_private(campaign, aside, is_plain):
    game = party(campaign)
    mails = game.reply(ANN, game.thread, f"Ana keeps him talking.\n\n{aside}")
    assert (BOB in readers(mails, "talking"), len(game.log())) == (is_plain, is_plain)
    assert BOB not in readers(mails, "palms") and not game.log(public=True)


def test_whatever_edges_and_signs_a_post_has_each_word_is_sent_or_its_sender_is_asked(campaign):
    pieces = [
        *("[private]", "[/private]", "[/privte]", "</private>", "[tell Bo]", "[/tell]", "[post]", "[/post]"),
        *("\n\nGM: I hide", "(Private:", ")", "\n\n", "[roll 2d6 secretly]", "[private: so]", "[/private"),
    ]
    chance, game = random.Random(1), party(campaign, extra="posts_per_hour = 1000\n")
    for n in range(60):
        game.now += 2 * 3600
        words = [f"word{n}x{place}z" for place in range(4)]
        text = " ".join(f"{word} {chance.choice(pieces)}" for word in words)
        mails = game.reply(ANN, game.thread, text)
        for _ in range(3):
            if answer := next(
                (each for each in ("split", "yes") if f'Reply "{each}"' in got(mails, ANN)), ""
            ):
                mails = game.reply(ANN, mails.to(ANN), answer)
        waits = {each for mail in mails for each in mail.recipients} == {ANN}
        assert waits or all(REF in readers(mails, word) for word in words), (text, mails)
