"""Words in a tag or ruling that look like terms and are none, or the reverse."""

import pytest

from tests.support.derelict import last, offered
from tests.support.table import ANN, REF
from tests.support.typing_table import Table


@pytest.mark.parametrize(
    ("tag", "modifier", "target", "label"),
    [
        ("[task Difficult, Streetwise, Soc, spot an easy mark]", 3, 12, "spot an easy mark"),
        ("[task Average Pilot car, Dex]", 5, 9, "car"),
        ("[task Average, Engineering, run to the end]", 2, 9, "run to the end"),
        ("[task Average, Pilot, Dex, to dock (port side)]", 5, 9, "dock (port side)"),
        ("[task Average, Pilot, Dex, to dock at -1 for the damage]", 4, 9, "dock"),
        ("[task Average, Pilot, Dex, to dock+1]", 6, 9, "dock"),
        ("[task I'd like to make an Easy Pilot roll with Dex to land]", 5, 6, "land"),
        ("[task Easy, to land with Pilot and Dex to save us]", 5, 6, "land, save us"),
        ("[task average engineering ed bypass the keypad]", 4, 9, "bypass the keypad"),
        ("[task average pilot dext land it softly]", 5, 9, "land it softly"),
        ("[task Docking-1]", 4, 12, "Docking"),
        ("[task Pilot, Dex vs Difficult, to land]", 5, 12, "land"),
        ("[task Pilot, Dex vs TN 10, to land]", 5, 10, "land"),
        ("[task Pilot Dex Average Cover -1 to land]", 4, 9, "land"),
    ],
)
def test_a_keyword_counts_only_where_it_is_meant(ship, tag, modifier, target, label):
    ship.act(tag)
    assert last(ship, "modifier", "target", "label") == (modifier, target, label)


@pytest.mark.parametrize(
    "words",
    [
        "without Gus",
        "asset not the Drone",
        "to hack it without my Drone",
        "to hack it, never using the Drone",
    ],
)
def test_what_a_player_declines_is_neither_used_nor_offered(reactor, words):
    reactor.reply(REF, reactor.act(f"[task Overload, {words}]").to(REF), "ok")
    assert reactor.rolled() == [("Overload", 2, 12, False)]


@pytest.mark.parametrize(
    ("rules", "tag", "offer"),
    [
        ("crs", "[task Overload, asset her trusty Drone]", "[task Overload, asset her Drone]"),
        ("crs", "[task Overload using Hakcer]", "[task Overload using Hacker]"),
        ("traveller", "[task Difficile, Pilot, Dex]", "[task Difficult, Pilot, Dex]"),
    ],
)
def test_a_word_beside_a_name_is_never_dropped_unasked(campaign, rules, tag, offer):
    assert offered(Table(campaign, rules).act(tag).to(ANN)) == offer


@pytest.mark.parametrize(
    ("answer", "modifier", "asset"),
    [
        ("action +1, but I won't allow the asset this time", 2, False),
        ("action = 1; ability = 0", 1, True),
        ("The ability does not apply here.", 2, True),
    ],
)
def test_a_ruling_in_a_sentence(reactor, answer, modifier, asset):
    reactor.rule(answer)
    assert reactor.rolled() == [("Overload", modifier, 12, asset)]


@pytest.mark.parametrize(
    ("answer", "modifier", "asset"), [("okay, leave the drone at home", 3, False), ("+3/+2", 5, True)]
)
def test_an_offered_ruling_is_what_was_meant(reactor, answer, modifier, asset):
    reactor.reply(REF, reactor.rule(answer).to(REF), "yes")
    assert reactor.rolled() == [("Overload", modifier, 12, asset)]


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("traveller", "[easy eng edu]"),
        ("traveller", "[strength check to force the door]"),
        ("traveller", "[I try to talk him down using Streetwise and Soc]"),
        ("traveller", "[streetwize soc]"),
        ("traveller", "[Gun Combat to shoot him]"),
        ("traveller", "[eng check]"),
        ("crs", "[overlaod, hacker]"),
        ("crs", "[I go for the Overload]"),
        ("crs", "[overload w hacker]"),
        ("crs", "[Fin tries Overload with Hacker]"),
    ],
)
def test_a_bracket_that_looks_like_a_task_is_never_passed_over(campaign, rules, words):
    table = Table(campaign, rules)
    mails = table.act(words)
    if "refused" in mails.what:
        table.reply(ANN, mails.to(ANN), "yes")
    assert table.log() or table.game.rulings
