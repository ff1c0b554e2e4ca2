"""Tags and rulings as people type them, by mail in and mail out."""

import pytest
from msgspec import structs

from pbem.chronicle.public_rolls import PublicRolls
from pbem.chronicle.roll_check import faults
from pbem.store.model.actions import ActionRecord
from pbem.store.model.seeds import PublishedSeed
from tests.support.derelict import last, offered
from tests.support.table import ANN, BOB, CAT, DAN, REF
from tests.support.typing_table import Table, is_offer

TWO_D6 = {"handful1": (3, 4)}


@pytest.mark.parametrize(
    ("tag", "total", "label"),
    [
        ("[roll 2D DM+2]", 9, None),
        ("[roll 2d6 stealth +2]", 9, "stealth"),
        ("[roll 2d6+2 (skill) +1 (dex)]", 10, "skill, dex"),
        ("[roll 2d6 +2 aim -1 (cover)]", 8, "aim, cover"),
        ("[roll 3 + 2 + 2d6]", 12, None),
        ("[roll (1d6+1)*2]", 8, None),
        ("[roll 2d6*10 credits]", 70, "credits"),
        ("[roll two d6 minus one]", 6, None),
        ("[roll 3d6 drop lowest]", 9, None),
        ("[roll 2d6 with a bane]", 7, None),
        ("[roll 2d6+Pilot+Dex to dock]", 12, "to dock"),
        ("[roll 2d6 dex save]", 7, "dex save"),
        ("[roll 2d6 to open hatch 4]", 7, "to open hatch 4"),
        ("[roll +1 d6]", 4, None),
        ("[roll 2d6 with a penalty of 2]", 5, None),
        ("[roll DM+2 d6]", 5, None),
        ("[roll 2d6] (+1)", 8, None),
        ("[roll 2d6 and add Dex]", 10, None),
        ("[/r 2d6+2]", 9, None),
        ("<2d6+1>", 8, None),
        ("!roll 2d6", 7, None),
        ("/r 2d6+1", 8, None),
        ("Roll: 2d6", 7, None),
        ("{roll 2d6}", 7, None),
        ("[2d6+1 stealth]", 8, "stealth"),
    ],
)
def test_a_free_roll_counts_all_of_its_tag(ship, tag, total, label):
    ship.dice(handful1=(3, 4, 5))
    assert f"= {total}\n" in ship.act(tag).table.text
    assert last(ship, "total", "label") == (total, label)


def test_the_sheets_numbers_are_shown_but_never_an_npcs(ship):
    ship.dice(**TWO_D6)
    assert "2d6 (3, 4) + Pilot 2 + 1 = 10" in ship.act("[roll 2d6+Pilot+1]").table.text
    assert "would show the players" in ship.referee("[post][roll 2d6+Admin, as Voss][/post]").to(REF).text


def test_d66_is_tens_and_units(ship):
    ship.dice(handful1=(3,), handful2=(5,))
    ship.act("[roll d66]")
    assert last(ship, "dice", "total") == ((3, 5), 35)


@pytest.mark.parametrize(
    ("tag", "modifier", "target"),
    [
        ("[task Average, Pilot, Dex -1]", 4, 9),
        ("[task Average, Pilot, Dex-1]", 4, 9),
        ("[check Dex -2]", 0, 8),
        ("[task Average, Computers, Edu]", 4, 9),
        ("[task Average, Pilot (Small Craft), Dex]", 5, 9),
        ("[task Difficult, Engineering+Edu]", 4, 12),
        ("[task Average, Pilot, Dex, to dock +1]", 6, 9),
        ("[task Average, Engineering, Edu, to open hatch 4]", 4, 9),
        ("[task Average, Streetwise, Soc, to persuade Voss]", 3, 9),
        ("[task Pilot, Str, vs Thug 2]", 0, 9),
        ("[task Docking, gently]", 5, 12),
        ("[TASK EASY, STREETWISE, SOC, SLIP HIM CR50]", 3, 6),
        ("[task Average, Pilot, Int instead of Dex]", 4, 9),
        ("[task Average Engineering Edu patch the jump-2 drive]", 4, 9),
        ("[task Docking] [cautious]", 5, 9),
        ("Task: Difficult, Engineering, Edu, 10 min", 4, 12),
    ],
)
def test_a_traveller_task_rolls_at_once_as_it_was_meant(ship, tag, modifier, target):
    ship.act(tag)
    assert last(ship, "modifier", "target") == (modifier, target)


def test_a_modifiers_reasons_are_shown(ship):
    assert "+ DM (aim +2, cover -1) 1" in ship.act("[task Docking, +2 aim, -1 (cover)]").table.text


@pytest.mark.parametrize(
    ("tag", "modifier", "asset"),
    [
        ("[task to stop the overload, asset Drone]", 2, True),
        ("[task Overload Hacker Drone]", 3, True),
        ("[task Overload] [ability Hacker]", 3, False),
        ("[task Overload]\nAbility: Hacker\nAsset: Drone", 3, True),
        ("[ability Hacker] [task Overload]", 3, False),
        ("[task Overload, resource Drone]", 2, True),
        ("[task Overload, ability Way with Words]", 3, False),
        ("[task Overload, asset none]", 2, False),
        ("[task Overload, Hacker, not the drone]", 3, False),
        ("[Overload: Hacker + contacts]", 3, True),
    ],
)
def test_a_challenge_is_aimed_and_brings_what_it_names(reactor, tag, modifier, asset):
    reactor.reply(REF, reactor.act(tag).to(REF), "ok")
    assert reactor.rolled() == [("Overload", modifier, 12, asset)]


def test_a_team_runs_on_past_commas(reactor):
    reactor.act("[task Overload, with Gus, Hal and Ivy]")
    assert [len(team.members) for team in reactor.scene.teams] == [4]


def test_a_side_is_never_mended_to_another(reactor):
    correction = reactor.act("[task Vote, for the Rebels]").to(ANN)
    assert "There is Crew and Guild" in correction.text and not offered(correction)
    assert "for Guild" in reactor.act("[task Vote, for the Guild]").to(REF).text


def test_a_task_can_be_set_for_several(reactor):
    assert "for Fin and Gus" in reactor.referee("[set Dodge, TN 9, for Fin and Gus]").to(REF).text
    assert "set for Fin and Gus only" in reactor.act("[task Dodge]", CAT).to(CAT).text
    assert "Gus, Dodge" in reactor.act("[task Dodge]", BOB).to(REF).text


@pytest.mark.parametrize(
    "words",
    [
        *("[Ana rolls her eyes]", '[Pilot] "Hello."', "Task: find the captain", "Pass the wrench."),
        *("Check the seals, Bo.", "Ana: Engineering is hard.", "(Docking was never easy)", "`!roll 2d6`"),
    ],
)
def test_fiction_stays_fiction(ship, words):
    mails = ship.act(words)
    assert mails == [mails.table] and not ship.log()


@pytest.mark.parametrize(
    ("rules", "tag", "offer"),
    [
        ("traveller", "[Docking]", "[task Docking]"),
        ("traveller", "roll 2d6+1 spot the ambush", "[roll 2d6+1 spot the ambush]"),
        ("traveller", "[roll 2d6]+2", "[roll 2d6, +2]"),
        ("traveller", "[roll 2d6 twice]", "[roll 2d6]\n[roll 2d6]"),
        ("traveller", "[roll TN 9 d20]", '[roll "TN 9" d20]'),
        ("traveller", "[roll 2d6 vs 8]", '[roll 2d6 "vs 8"]'),
        ("traveller", "[task Very Difficult, Guns, Dex]", "[task Formidable, Gun Combat, Dex]"),
        ("traveller", "[task Average, Pilot +2, Dex]", "[task Average, Pilot, Dex]"),
        ("traveller", "[roll 2d6 with my Pilot skill]", "[roll 2d6 +Pilot]"),
        ("crs", "[task Overload] using Hacker.", "[task Overload, using Hacker]"),
        ("traveller", "[task Average, Pilot, Dax]", "[task Average, Pilot, Dex]"),
        ("crs", "[task Vote, against Crew]", "[task Vote, against Crew, for Guild]"),
        ("crs", "[task help Gus]", "[task help Gus, Overload]"),
        (
            "crs",
            "[task Overload, to call my contacts]",
            "[task Overload, to call my contacts, asset Old Contacts]",
        ),
        ("crs", "[task Overload, ability Hacker +1]", "[task Overload, ability Hacker]"),
        ("crs", "[help Gus]", "[task help Gus, Overload]"),
        ("crs", "[assist Gus]", "[task assist Gus, Overload]"),
        ("crs", "[roll 2d10+3 overload]", "[task Overload]"),
        (
            "crs",
            "[task Overload, to send the drone in]",
            "[task Overload, to send the drone in, asset Drone]",
        ),
    ],
)
def test_a_likely_reading_is_offered_and_yes_plays_it(campaign, rules, tag, offer):
    table = Table(campaign, rules)
    mails = table.act(tag)
    assert mails == [mails.to(ANN)] and offered(mails.to(ANN)) == offer
    assert not table.log() and not table.game.rulings
    assert "She acts" in table.reply(ANN, mails.to(ANN), "Yes please!\n\nAnn").table.text
    assert table.log() or table.game.rulings


def test_yes_plays_the_post_as_it_was_and_only_once(ship):
    offer = ship.act("[task Dockng] [private]I palm the key. [roll 1d6][/private] And smiles.").to(ANN)
    ship.restart()
    mails = ship.reply(ANN, offer, "yes")
    assert "And smiles" in mails.table.text and "palm" in mails.to(REF).text
    assert not any("palm" in mail.text or "1d6" in mail.text for mail in mails.seen_by(BOB))
    ship.reply(ANN, offer, "yep")
    assert len(ship.log()) == 2


@pytest.mark.parametrize(
    "replies", [["[task Docking]", "yes"], ["yes [task Docking]"], ["yes\n[task Docking]"]]
)
def test_copying_the_offer_and_saying_yes_rolls_once(ship, replies):
    offer = ship.act("[task Dockng]").to(ANN)
    for reply in replies:
        ship.reply(ANN, offer, reply)
    assert len(ship.log()) == 1


def test_no_plays_the_other_reading(reactor):
    offer = reactor.act("[task Overload, to dodge the drone]").to(ANN)
    reactor.reply(REF, reactor.reply(ANN, offer, "no").to(REF), "ok")
    assert reactor.rolled() == [("Overload", 2, 12, False)]


def test_no_leaves_a_near_miss_as_words(ship):
    assert "[Docking]" in ship.reply(ANN, ship.act("[Docking]").to(ANN), "no").table.text
    assert not ship.log()


def test_no_with_no_other_reading_posts_nothing_and_keeps_the_words(ship):
    again = ship.reply(ANN, ship.act("[task Dockng]").to(ANN), "no")
    assert again == [again.to(ANN)]
    assert "She acts" in ship.reply(ANN, again.to(ANN), "[task Docking]").table.text


@pytest.mark.parametrize(
    "rest",
    [
        "drop 1",
        "less 1",
        "best of two",
        "each for the guards",
        "reroll ones",
        "/2",
        "minus my wounds",
        "min 2",
        "explode on 6",
        "two extra",
    ],
)
def test_a_way_of_rolling_that_is_not_known_rolls_nothing(ship, rest):
    assert "I cannot roll" in ship.act(f"[roll 4d6 {rest}]").to(ANN).text and not ship.log()


def test_an_example_that_would_be_sent_back_too_is_not_given(ship):
    correction = ship.act("[sheet Ana, 5y?]").to(ANN)
    assert "needs a level" in correction.text and not offered(correction)


def test_what_would_not_play_is_not_offered(reactor):
    correction = reactor.act("[task Meltdwn]").to(ANN)
    assert not is_offer(correction) and "is a timer" in correction.text


def test_an_offer_that_the_game_has_overtaken_is_sent_back(reactor):
    offer = reactor.act("[task Overlod]").to(ANN)
    reactor.referee("[end scene]")
    assert "is over" in reactor.reply(ANN, offer, "yes").to(ANN).text


def test_a_quoted_command_line_does_not_roll_again(ship):
    words = "Ana leans out of the hatch and looks.\n!roll 2d6\nThe dark looks back at her, as ever."
    first = ship.reply(ANN, ship.opening.table, words)
    ship.reply(BOB, first, f"So I see.\n\n{words}", quote=False)
    assert len(ship.log()) == 1


def test_a_referees_unknown_tag_is_never_passed_over(reactor):
    held = reactor.act("[npc Voss, Int 7]", REF)
    assert held == [held.to(REF)] and "no such tag" in held.to(REF).text
    assert 'no tag like "start combat"' in reactor.act("[start combat]", REF).to(REF).text
    reactor.reply(REF, reactor.act("[Overload +1]", REF).to(REF), "yes")
    assert reactor.scene.meters["Overload"].gauge.value == 1
    for words in ("[the lights go out]", "Roll 2d6 for initiative, everyone."):
        assert len(reactor.act(words, REF)) == 1


@pytest.mark.parametrize(
    ("answer", "modifier", "target", "asset"),
    [
        ("ok, no drone", 3, 12, False),
        ("Fine, but he can't use the drone in here", 3, 12, False),
        ("Ok, he needs a 15", 3, 15, True),
        ("raise the TN to 14", 3, 14, True),
        ("+3 for the action and +2 for Hacker", 5, 12, True),
        ("1 for action, 3 for ability", 4, 12, True),
        ("Action: 3\nAbility: 2\nTN: 13", 5, 13, True),
        ("Success, no roll", None, 12, False),
        ("Hacker +2", 4, 12, True),
        ("[action +1, ability +1]", 2, 12, True),
        ("ok, +1", 4, 12, True),
        ("Hacker: +3. Drone? No.", 5, 12, False),
        ("Fin: action +3", 4, 12, True),
        ("Hi,\n\nLooks good to me.\n\nBest wishes,\nRhea", 3, 12, True),
        ("No roll needed", None, 12, False),
        ("Action +3 rather than +2", 4, 12, True),
        ("no bonus for Hacker", 2, 12, True),
        ("Hacker is fine and no drone", 3, 12, False),
    ],
)
def test_a_ruling_is_read_whole(reactor, answer, modifier, target, asset):
    mails = reactor.rule(answer)
    assert reactor.rolled() == [("Overload", modifier, target, asset)]
    assert mails.seen_by(ANN) == [mails.table]


@pytest.mark.parametrize(
    "answer",
    [
        *("Ok, I'll look at this tonight", "ok, after Gus has posted", "ok, give him a bonus", "ok?"),
        *(
            "ok, but he leaves it behind",
            "ok, bump the TN by 2",
            "ok, roll 3d10",
            "ok, +1 if Gus helps",
        ),
        *("ok, full marks", "ok, with Gus", "ok, Hal can help too", "ok, wait for Gus", "hard to say"),
        *(
            "No bonus for that, straight roll",
            "no, make it more like Hard",
        ),
    ],
)
def test_a_ruling_in_doubt_rolls_nothing_and_reaches_nobody(reactor, answer):
    mails = reactor.rule(answer)
    assert mails == [mails.to(REF)] and not reactor.log()
    assert "1: Fin, Overload" in mails.to(REF).text
    reactor.reply(REF, mails.to(REF), "TN 13")
    assert reactor.rolled() == [("Overload", 3, 13, True)]


def test_a_likely_ruling_is_offered(reactor):
    offer = reactor.rule("Action +3, easy does it").to(REF)
    assert "#1 action +3, note: easy does it" in offer.text
    assert "easy does it" in reactor.reply(REF, offer, "yes").table.copies[ANN].text
    assert reactor.rolled() == [("Overload", 4, 12, True)]


@pytest.mark.parametrize(
    ("reply", "rolled"),
    [("no", []), ("yes\nTN 15", [("Overload", 4, 15, True)]), ("yes\nHard", [("Overload", 4, 15, True)])],
)
def test_a_yes_takes_an_offered_ruling_with_any_terms_below_it(reactor, reply, rolled):
    reactor.reply(REF, reactor.rule("+3").to(REF), reply)
    assert reactor.rolled() == rolled and bool(reactor.game.rulings) != bool(rolled)


@pytest.mark.parametrize(
    ("answer", "modifiers", "left"),
    [
        ("ok to all", [3, 2], 0),
        ("1 action +3; rest ok", [4, 2], 0),
        ("Fin: action +3\nGus: no, it is sealed", [4], 0),
        ("ok for Fin, action +1 for Gus", [3, 1], 0),
        ("Nice work!\nFin ok. Same for Gus.", [3, 2], 0),
        ("all ok except Gus", [3], 1),
        ("1 ok\n2 let me think", [3], 1),
        ("Hacker +2", [4], 1),
        ("Go ahead Fin. Gus, no, they know your face.", [3], 0),
        ("Hal: ok", [], 2),
    ],
)
def test_one_reply_settles_several_by_name(reactor, answer, modifiers, left):
    reactor.act("[task Overload, Hacker]")
    reactor.reply(REF, reactor.act("[task Damage]", BOB).to(REF), answer)
    assert ([each[1] for each in reactor.rolled()], len(reactor.game.rulings)) == (modifiers, left)


@pytest.mark.parametrize("answer", ["all ok", "Fin: ok", "1 ok"])
def test_any_notice_lists_what_is_open_and_can_settle_it(reactor, answer):
    reactor.act("[task Overload]")
    notice = reactor.post(DAN, "Is the door warm?", subject="PM").to(REF)
    assert "1: Fin, Overload" in notice.text
    reactor.reply(REF, notice, answer)
    assert len(reactor.log()) == 1


def test_an_answer_to_a_players_words_is_no_ruling(reactor):
    reactor.act("[task Overload]")
    notice = reactor.post(DAN, "Are my pass and my badge valid?", subject="PM").to(REF)
    assert "both ok" in reactor.reply(REF, notice, "both ok").to(DAN).text
    assert not reactor.log()


def test_d66_and_a_product_can_be_checked(ship):
    ship.act("[roll d66] [roll (1d6+1)*2] [roll 3d6 drop lowest]")
    ship.referee("[reveal]")
    (published,) = ship.store.history(PublishedSeed)
    seed = bytes.fromhex(published.seed)
    rolls = PublicRolls([*ship.store.history(ActionRecord), published]).as_file("derelict", ship.game).rolls
    assert [faults(roll, seed, None) for roll in rolls] == [[], [], []]
    assert faults(structs.replace(rolls[0], total=sum(rolls[0].dice)), seed, None)


def test_a_bare_ok_to_another_notice_is_a_question(reactor):
    reactor.act("[task Overload]")
    offer = reactor.reply(REF, reactor.referee("[set Lock, TN 9]").to(REF), "ok").to(REF)
    assert is_offer(offer) and not reactor.log()
    reactor.reply(REF, offer, "yes")
    assert len(reactor.log()) == 1


@pytest.mark.parametrize(
    "words", ["I am out of the office until Monday.", "Yes, it blinks.", "No, it is dark."]
)
def test_words_in_answer_to_a_question_leave_its_task_waiting(ship, words):
    mails = ship.reply(REF, ship.act("[task Docking] [ask Is the beacon lit?]").to(REF), words)
    assert words in mails.to(ANN).text and not ship.log()
    assert "still needs your ruling" in mails.to(REF).text
    ship.reply(REF, mails.to(REF), "+1")
    assert last(ship, "modifier") == 6


@pytest.mark.parametrize(
    "question", ["Should I allow the drone?", "Does Gus know of it?", "ok wait, does he still have the key?"]
)
def test_a_referees_doubtful_question_goes_to_the_player_on_a_yes_and_the_roll_waits(reactor, question):
    offer = reactor.rule(question)
    assert offer == [offer.to(REF)]
    assert question in reactor.reply(REF, offer.to(REF), "yes").to(ANN).text
    assert not reactor.log() and reactor.game.rulings


@pytest.mark.parametrize(("reply", "rolls"), [("yes", 1), ("no", 0)])
def test_ok_to_the_words_of_a_player_whose_roll_waits_is_asked_about(reactor, reply, rolls):
    reactor.act("[task Overload]")
    notice = reactor.post(ANN, "I meant the left console.", subject="PM").to(REF)
    mails = reactor.reply(REF, reactor.reply(REF, notice, "ok").to(REF), reply)
    assert len(reactor.log()) == rolls and any(mail.private for mail in mails.seen_by(ANN)) != rolls


def test_my_ability_is_the_only_one_or_a_question(reactor):
    assert "ability Welder" in reactor.act("[task Overload, with my ability]", BOB).to(REF).text
    for words in ("use my ability", "ability"):
        assert "Hacker or Way with Words" in reactor.act(f"[task Overload, {words}]").to(ANN).text


def test_a_set_tasks_name_is_never_a_skill_with_a_level(ship):
    assert "could change the roll" in ship.act("[task Docking x2]").to(ANN).text


@pytest.mark.parametrize("tag", ["[skip]", "[no action]"])
def test_what_may_be_a_pass_is_offered(reactor, tag):
    assert offered(reactor.act(tag).to(ANN)) == "[pass]"


@pytest.mark.parametrize(
    ("answer", "offer"),
    [("+1", "#1 action +1"), ("Alas, it fails, it is a decoy", "#1 failure, note: it is a decoy")],
)
def test_a_lone_bonus_or_a_failure_is_offered_its_nearest_ruling(reactor, answer, offer):
    assert f"\n{offer}\n" in reactor.rule(answer).to(REF).text and not reactor.log()
