"""Words in a shared thread that mend an action, pass a round or rule on a roll."""

import pytest

from tests.support.party import party, question
from tests.support.table import ANN, BOB, REF

MEANT, RULING = "Is this what you meant?", "Is this your ruling?"


def station(campaign):
    game = campaign(rules="crs")
    game.thread = game.referee(
        f"[sheet Fin, player {ANN}, ability Hacker, ability Medic, asset Drone]\n"
        f"[sheet Oskar, player {BOB}, ability Engineer]\n"
        "[scene Reactor]\n[meter Overload, size 8, TN 12]\n[post]Steam fills the hall.[/post]"
    ).table
    game.reply(ANN, game.thread, "Fin kneels. [task Overload, ability Medic]")
    return game


def docking(campaign):
    game = party(campaign)
    game.referee("[sheet Ana, Medic-1]")
    game.reply(ANN, game.thread, "Ana eases in. [task Pilot, Dex, to dock]")
    return game


@pytest.mark.parametrize(
    ("words", "terms"),
    [
        ("Make that Hacker, not Medic. And she has her drone too.", "ability Hacker, asset Drone"),
        ("Oops, sorry all, I meant Hacker, not Medic! Not enough coffee.", "ability Hacker"),
        ("That should have been hacker.", "ability Hacker"),
        ("Argh. Not Medic, I meant Hacker", "ability Hacker"),
        ("Oops! Hacker, not Medic.", "ability Hacker"),
        ("Sorry, can she use Hacker instead?", "ability Hacker"),
        ("I forgot to add my Drone.", "ability Medic, asset Drone"),
    ],
)
def test_a_correction_in_words_is_offered_as_a_mend(campaign, words, terms):
    game = station(campaign)
    mails = game.reply(ANN, question(game.reply(ANN, game.thread, words), ANN, MEANT), "yes")
    assert f"Declared: Overload, {terms}\n" in mails.to(REF).text
    assert words in mails.table.text


@pytest.mark.parametrize(
    ("words", "terms"), [("Whoops, make that Medic.", "Medic, Dex"), ("I meant Int there", "Pilot, Int")]
)
def test_so_is_another_skill_or_characteristic(campaign, words, terms):
    game = docking(campaign)
    mails = game.reply(ANN, question(game.reply(ANN, game.thread, words), ANN, MEANT), "yes")
    assert f"Declared: {terms}\n" in mails.to(REF).text


@pytest.mark.parametrize("words", ["I meant Int, not Dex", "OOC: oops, meant Int not Dex, sorry"])
def test_one_that_names_both_lines_and_no_more_needs_no_question(campaign, words):
    game = docking(campaign)
    mails = game.reply(ANN, game.thread, words)
    assert "Declared: Pilot, Int\n" in mails.to(REF).text and words in mails.table.text


@pytest.mark.parametrize(
    ("words", "rolls"),
    [("Rolling Int to notice it, 8 on my sheet.", True), ("Rolling over, Ana groans.", False)],
)
def test_a_roll_that_is_only_announced_is_offered(campaign, words, rolls):
    game = docking(campaign)
    mails = game.reply(ANN, game.thread, words)
    if rolls:
        mails = game.reply(ANN, question(mails, ANN, MEANT), "yes")
    assert words in mails.table.text and len(game.log()) == rolls


def test_no_leaves_the_action_as_it_was(campaign):
    game = station(campaign)
    mails = game.reply(ANN, game.reply(ANN, game.thread, "Oops, my Drone is so loud.").to(ANN), "no")
    assert mails == [mails.table] and "so loud" in mails.table.text


@pytest.mark.parametrize(
    "words",
    [
        "Fin was always more hacker than medic. Her drone hums.",
        '"Sorry, I meant the drone, not you," says Fin.',
        "The drone will make it. Fin is sorry for the drone.",
        "She meant to send the Drone instead.",
        "Sorry, I did mean Medic, not Hacker.",
    ],
)
def test_fiction_that_names_an_ability_goes_through(campaign, words):
    game = station(campaign)
    assert words in game.reply(ANN, game.thread, words).table.text


@pytest.mark.parametrize(
    ("words", "quoted"),
    [
        ("No time this week, sorry all - skip me this round.", "skip me this round."),
        ("Oskar shouts up. I'll skip this one, go ahead Ann.", "I'll skip this one"),
        (
            "Swamped at work this week. Oskar will sit this round out, carry on.",
            "Oskar will sit this round out",
        ),
        ("Nothing to add. I'll pass on this one, over to you.", "I'll pass on this one"),
        ("Busy day. I'm sitting out this time, have fun.", "I'm sitting out this time"),
    ],
)
def test_sitting_out_is_asked_about_in_its_own_words(campaign, words, quoted):
    game = station(campaign)
    asked = question(game.reply(BOB, game.thread, words), BOB, MEANT)
    assert f'In "{quoted}":' in asked.text
    assert "Oskar passes" in game.reply(BOB, asked, "yes").table.text


@pytest.mark.parametrize(
    "words", ["Easy then.\n\nSent from my phone", "Make it Easy", "Fine, roll it.", "ok"]
)
def test_a_ruling_in_reply_to_a_players_post_is_offered(campaign, words):
    game = docking(campaign)
    answer = game.reply(ANN, game.thread, "Yes, tank off.").table
    game.reply(BOB, game.thread, "Bo looks out. [task Pilot, Int, to watch]")
    mails = game.reply(REF, question(game.reply(REF, answer, words), REF, RULING), "yes")
    assert "#1 Ana" in mails.table.text and ("Easy" in words) == ("Easy" in mails.table.text)
    assert list(game.game.rulings) == ["2"]


def test_post_sends_it_as_words(campaign):
    game = docking(campaign)
    asked = question(game.reply(REF, game.thread, "Easy then."), REF, RULING)
    assert "| Easy then." in game.reply(REF, asked, "post").table.text and game.game.rulings


@pytest.mark.parametrize(
    "words", ["The hull groans.", "Nice one!", "It is not easy to see.", "Thanks, Ann.", "Is the tank off?"]
)
def test_the_referees_talk_goes_through(campaign, words):
    game = docking(campaign)
    assert words in game.reply(REF, game.reply(ANN, game.thread, "Tank off.").table, words).table.text


def quote_of(mail, lines=None):
    return "".join(f"> {line}\n" for line in mail.whole.splitlines()[:lines])


@pytest.mark.parametrize("writer", [BOB, REF])
def test_a_whole_quote_above_a_reply_is_not_posted_again(campaign, writer):
    game = party(campaign)
    parent = game.reply(ANN, game.thread, "Ana taps the glass.\n\nShe waits for a sign.").table
    text = f"{quote_of(parent.copies.get(writer, parent))}\nA light comes on."
    posted = game.reply(writer, parent, text, quote=False).table.text
    assert "A light comes on." in posted and "glass" not in posted


def test_a_quote_of_a_posts_opening_goes_without_its_label(campaign):
    game = party(campaign)
    parent = game.reply(ANN, game.thread, "She taps the glass.\n\nShe waits for a sign.").table
    posted = game.reply(BOB, parent, f"{quote_of(parent, 2)}\nBo taps back.", quote=False).table.text
    assert "> She taps the glass." in posted and "Ana" not in posted


def test_an_announced_roll_has_all_that_it_names_and_rolls_beside_an_aside(campaign):
    game = docking(campaign)
    words = "Rolling Pilot + Int to line up.\n\n(Rhea, just between us: she hides the jacket. Is it heavy?)"
    mails = game.reply(
        ANN, question(game.reply(ANN, game.thread, words), ANN, MEANT), "Oops, yes, forgot the tag."
    )
    assert "Ana, line up" in mails.to(REF).text and "Declared: Pilot, Int\n" in mails.to(REF).text
    assert "jacket" not in mails.table.text
