"""Words that look like a tag or a ruling, and may be something else."""

import pytest

from tests.support.party import readers
from tests.support.table import ANN, BOB, CAT, DAN, REF
from tests.support.typing_table import is_offer


@pytest.mark.parametrize(
    "story", ["[Task complete. Have a nice day.]", "[TASK FAILED]", "It is signed by [Task Force Nine]."]
)
def test_a_task_that_may_be_the_storys_is_asked_about(ship, story):
    asked = ship.act(story).to(ANN)
    assert "may be part of the story" in asked.text
    assert story in ship.reply(ANN, asked, "no").table.text and not ship.game.rulings


@pytest.mark.parametrize("text", ["She suits up [Task Vacc Suit]", "[Task complete the repair, Pilot]"])
def test_a_capital_alone_raises_no_doubt(ship, text):
    assert ship.act(text).public and ship.game.rulings


def test_a_name_with_another_ending_is_offered(reactor):
    assert "[task Overload, ability Hacker]" in reactor.act("[task Overload, ability hacking]").to(ANN).text


@pytest.mark.parametrize("tag", ["[task Ana, Average, Pilot, Dex]", "[task Average, Ana, Pilot, Dex]"])
def test_a_referees_task_that_names_a_character_is_offered_as_theirs(ship, tag):
    offer = ship.referee(tag).to(REF)
    ship.reply(REF, offer, "yes")
    assert [(each["character"], each["modifier"]) for each in ship.log()] == [("Ana", 5)]


@pytest.mark.parametrize(
    "answer", ["action +3, no assett", "action +3, the dron is jammed", "+1, hackr is out"]
)
def test_a_misspelt_line_of_the_sheet_is_no_mere_note(reactor, answer):
    assert is_offer(reactor.rule(answer).to(REF)) and not reactor.log()


@pytest.mark.parametrize(("answer", "modifier"), [("fine but no ability bonus", 2), ("sounds gd", 3)])
def test_these_roll_at_once(reactor, answer, modifier):
    reactor.rule(answer)
    assert reactor.rolled() == [("Overload", modifier, 12, True)]


@pytest.fixture
def two_requests(reactor):
    reactor.act("[task Overload]")
    return reactor.act("[task Overload]", BOB).to(REF)


def test_a_no_that_answers_a_question_is_words_for_its_asker(reactor, two_requests):
    mails = reactor.reply(REF, two_requests, "Both fine, go ahead and roll.\nBob, no it didn't, my fault.")
    assert len(reactor.log()) == 2 and readers(mails, "no it didn't") - {REF} == {BOB}


def test_a_no_after_a_yes_to_both_refuses_nothing_unasked(reactor, two_requests):
    mails = reactor.reply(REF, two_requests, "Both fine.\nBob, no. The lock is open anyway.")
    assert is_offer(mails.to(REF)) and not mails.public and len(reactor.game.rulings) == 2


@pytest.mark.parametrize(
    "sentence", ["Gus is carrying someone so only +1 for his action.", "Gus limps so -1"]
)
def test_a_sentence_about_the_next_character_is_offered_as_their_ruling(reactor, two_requests, sentence):
    offer = reactor.reply(REF, two_requests, f"Fin is fine as is. {sentence}").to(REF)
    assert "Roll 2 (Gus) would then have" in offer.text and not reactor.log()
    reactor.reply(REF, offer, "yes")
    assert [modifier for _, modifier, *_ in reactor.rolled()] == [2, 1]


def test_tell_everyone_posts_its_wrapped_line(reactor, two_requests):
    mails = reactor.reply(REF, two_requests, "Tell everyone: the lights\ngo out.\n1 ok\n2 action +1")
    assert readers(mails, "go out") >= {ANN, BOB, CAT, DAN} and "2 action" not in mails.table.text
    assert len(reactor.log()) == 2


def test_tell_everyone_is_in_doubt_while_the_party_is_split(reactor, two_requests):
    reactor.referee("[scene Vents, for Hal]")
    mails = reactor.reply(REF, two_requests, "Tell everyone: the lights go out.")
    assert mails == [mails.to(REF)] and "post block" in mails.to(REF).text


@pytest.mark.parametrize(("word", "who"), [("yes", {ANN, REF}), ("no", {ANN, BOB, CAT, DAN, REF})])
def test_an_answer_below_the_outcomes_is_offered_as_a_note(ship, word, who):
    ruling = "Average. If she hits, it falls. If she misses it grabs her.\nAnd yes, she knows his welding."
    offer = ship.reply(REF, ship.act("[task Gun Combat, Dex]").to(REF), ruling).to(REF)
    ship.dice(task=(1, 1))
    mails = ship.reply(REF, offer, word)
    assert "it grabs her" in mails.table.text and readers(mails, "his welding") - {REF} == who - {REF}


@pytest.mark.parametrize(
    ("reason", "waived"), [("she has suffered enough", True), ("unless she runs", False)]
)
def test_a_plain_reason_beside_no_mishap_needs_no_question(ship, reason, waived):
    ship.dice(task=(1, 1))
    offered = ship.act("[task Formidable, Pilot]")
    assert ship.game.mishap_offers
    ship.reply(REF, offered.seen_by(REF)[-1], f"No mishap, {reason}.")
    assert bool(ship.game.mishap_offers) != waived


@pytest.mark.parametrize(
    "line",
    [
        "For everyone: yes there's gravity, and the lights go out.",
        'Everyone - the AI says "Welcome back", and the lights go out.',
        "All: the lights go out on deck three.",
        "Tell everyone that the lights go out on deck three.",
        "Everyone, assets come back next scene. The lights go out.",
        "To the table: the knocking stops. The lights go out.",
    ],
)
def test_words_for_all_below_the_rulings_are_posted(reactor, two_requests, line):
    posted = reactor.reply(REF, two_requests, f"Fin ok. Gus action +1\n{line}").table.text
    assert "lights go out" in posted and line[:10] not in posted and len(reactor.log()) == 2


@pytest.mark.parametrize("line", ["All: TN 15 because of the smoke", "Everyone: ok, the smoke is thick"])
def test_a_ruling_for_all_is_not_posted(reactor, two_requests, line):
    mails = reactor.reply(REF, two_requests, f"1 action +1\n{line}")
    assert "smoke" not in mails.table.text and len(reactor.log()) == 2


def test_words_for_all_reach_those_with_a_ruling_of_their_own(reactor, two_requests):
    mails = reactor.reply(REF, two_requests, "1 ok\n2 action +1\nall ok, the smoke is getting thick")
    assert readers(mails, "smoke") - {REF} == {ANN, BOB}


@pytest.mark.parametrize("rulings", ["2 ok\n1 ok", "1 ok"])
def test_a_line_that_calls_another_player_goes_to_them(reactor, two_requests, rulings):
    mails = reactor.reply(REF, two_requests, f"{rulings}\nBob, the suits last six hours.")
    assert readers(mails, "six hours") - {REF} == {BOB} and reactor.log()


def test_a_private_yes_below_a_ruling_arrives_whole(reactor, two_requests):
    mails = reactor.reply(REF, two_requests, "Gus ok.\nAnn, just for you: yes, his name is on it.")
    assert readers(mails, "yes, his name") - {REF} == {ANN} and len(reactor.game.rulings) == 1


def test_terms_above_a_line_for_each_ruling_are_added_to_none(reactor, two_requests):
    offer = reactor.reply(REF, two_requests, "The -1 is for the smoke.\n1 modifier -1\n2 TN 9").to(REF)
    reactor.reply(REF, offer, "yes")
    assert [(modifier, target) for _, modifier, target, _ in reactor.rolled()] == [(1, 12), (2, 9)]


def test_a_reward_after_a_yes_is_offered_as_an_addition(reactor):
    reactor.reply(REF, reactor.rule("ok, +2 for the confession").to(REF), "yes")
    assert reactor.rolled() == [("Overload", 5, 12, True)]


def test_praise_for_teamwork_is_no_term(reactor, two_requests):
    reactor.reply(REF, two_requests, "Yes to both. Great teamwork you two!")
    assert len(reactor.log()) == 2


def test_a_late_answer_to_a_private_question_rolls_no_mishap(ship):
    request = ship.act("[task Pilot, Dex] [private]Does she know his cabin?[/private]").to(REF)
    ship.dice(task=(1, 1))
    ship.reply(REF, request, "Formidable")
    mails = ship.reply(REF, request, "Yes she does, C deck, cabin 14. Keep it under your hat.")
    assert readers(mails, "cabin 14") - {REF} == {ANN} and ship.game.mishap_offers


def test_words_for_someone_with_no_open_ruling_are_offered_to_them(reactor):
    request = reactor.act("[task Overload]", BOB).to(REF)
    reactor.reply(REF, request, "ok")
    offer = reactor.reply(REF, request, "Yes Bob, it's still in the logs.").to(REF)
    assert readers(reactor.reply(REF, offer, "yes"), "in the logs") - {REF} == {BOB}


def test_an_asset_is_refreshed_as_the_board_names_it(reactor):
    reactor.rule("ok")
    reactor.referee("[refresh Fin's Drone]")
    assert not reactor.scene.spent


@pytest.mark.parametrize("line", ["Note to self, Ivy is the traitor", "Gus no, the traitor got there first"])
def test_the_line_below_words_for_all_is_not_posted(reactor, two_requests, line):
    mails = reactor.reply(REF, two_requests, f"1 ok\nTell everyone: the lights go out.\n{line}")
    assert CAT not in readers(mails, "traitor")


@pytest.mark.parametrize(
    "reply",
    [
        "Both ok. Ann, you have about six hours left. Bob, yes it would go in, but it weighs a ton.",
        "1 ok\n2 ok\n\nBob, it weighs\na ton. Ann, you have six hours left.",
        "Gus ok\nAnn, look at the gauge.\nIt gives you six hours left.\nFin ok\nBob, it weighs a ton.",
    ],
)
def test_each_player_who_is_called_gets_their_own_words(reactor, two_requests, reply):
    mails = reactor.reply(REF, two_requests, reply)
    assert readers(mails, "hours left") - {REF} == {ANN} and readers(mails, "a ton") - {REF} == {BOB}
    assert len(reactor.log()) == 2


def test_two_names_and_both_are_one_address(reactor, two_requests):
    reactor.reply(REF, two_requests, "Fin and Gus both ok. Lovely scene, you two.")
    assert len(reactor.log()) == 2


def test_a_number_that_repeats_the_difficulty_raises_no_doubt(reactor):
    reactor.rule("That is hard, make it 15")
    assert reactor.rolled() == [("Overload", 3, 15, True)]


def test_the_referee_may_call_a_skill_that_the_sheet_lacks_untrained(ship):
    ship.reply(REF, ship.act("[task Mechanic, Int]").to(REF), "ok, untrained")
    assert [each["modifier"] for each in ship.log()] == [2]


def test_chat_is_posted_at_one_word_and_does_not_draw_the_story_after_it(ship):
    chat = "Side thread so we don't clutter the game. Bob, shall we have them know each other from before?"
    offer = ship.post(ANN, chat, subject="OOC: backstory").to(ANN)
    posted = ship.reply(ANN, offer, "post").table
    assert "OOC" in ship.reply(BOB, posted, "Gladly.").table.subject
    assert "OOC" not in ship.referee("[post]The hatch opens.[/post]").table.subject


def test_there_may_be_no_more_calls_than_tags(reactor, two_requests):
    mails = reactor.reply(REF, two_requests, "Both ok\n" + "Ann, the air lasts six hours.\n" * 101)
    assert "too_many_tags" in mails.what and not reactor.log()


def test_results_from_two_threads_keep_their_order_below_words_for_all(reactor):
    reactor.post(ANN, "[task Overload]")
    request = reactor.post(BOB, "[task Overload]").to(REF)
    posted = reactor.reply(REF, request, "Both ok\nEveryone: the lights go out.").table.text
    assert posted.index("#1 Fin") < posted.index("#2 Gus")


@pytest.mark.parametrize(
    "words",
    [
        "Tell Ann: the message reads\nEveryone: the traitor is on deck three.",
        "Tell Ann: the note in your hand says:\nAll of you, the traitor is on deck three.",
        "Ann only: you overhear this.\nThe group - a traitor and two guards - is on deck three.",
        "The party - all but the traitor - will not notice you.",
        "Everyone - all but the traitor - is asleep by now.",
        "Everyone, except the traitor, is asleep by now.",
    ],
)
def test_a_line_that_only_starts_with_everyone_is_not_posted(reactor, two_requests, words):
    assert CAT not in readers(reactor.reply(REF, two_requests, f"2 ok\n{words}"), "traitor")


def test_a_bare_everyone_below_a_hidden_rolls_ruling_is_not_posted(reactor):
    request = reactor.act("[private][task Overload][/private]").to(REF)
    assert CAT not in readers(
        reactor.reply(REF, request, "ok\nEveryone: fooled by your theft so far."), "theft"
    )


def test_the_start_of_a_name_calls_nobody(reactor, two_requests):
    mails = reactor.reply(REF, two_requests, "2 ok\nHa, the code is on the door after all.")
    assert CAT not in readers(mails, "the code is")


@pytest.mark.parametrize("ruling", ["+1 for teamwork", "teamwork +1", "TN 12, team +1"])
def test_teamwork_with_no_team_is_a_modifier(reactor, two_requests, ruling):
    reactor.reply(REF, two_requests, ruling)
    assert [each["modifier"] for each in reactor.log()] == [3]


def test_so_it_is_in_an_amendment(reactor, two_requests):
    reactor.reply(REF, two_requests, "ok")
    reactor.reply(REF, two_requests, "2 teamwork +1")
    assert reactor.log()[-1]["modifier"] == 3


@pytest.mark.parametrize(("answer", "modifier"), [("yes", 4), ("no", 2)])
def test_an_ability_bonus_with_no_ability_is_offered_as_a_modifier(reactor, two_requests, answer, modifier):
    offer = reactor.reply(REF, two_requests, "ability +2").to(REF)
    assert "has no ability" in offer.text and not reactor.log()
    reactor.reply(REF, offer, answer)
    assert [each["modifier"] for each in reactor.log()] == [modifier]


def test_a_tag_with_a_bonus_that_does_not_count_says_so(reactor, two_requests):
    assert "did not get that bonus" in reactor.referee("[rule 2, teamwork +1]").to(REF).text


@pytest.mark.parametrize(
    ("ruling", "modifiers"),
    [
        ("Back to normal difficulty, and +1 each for teamwork", [3, 3]),
        ("Ann's wet so -2 for her. Bob ok", [0, 2]),
    ],
)
def test_the_terms_for_every_roll_are_kept(reactor, two_requests, ruling, modifiers):
    mails = reactor.reply(REF, two_requests, ruling)
    if not mails.public:
        reactor.reply(REF, mails.to(REF), "yes")
    assert [each["modifier"] for each in reactor.log()] == modifiers


def test_words_about_the_difficulty_are_no_mere_note(reactor, two_requests):
    assert is_offer(reactor.reply(REF, two_requests, "+1, use the old difficulty").to(REF))


def test_what_an_ability_does_is_offered_as_that_ability(reactor):
    assert "ability Hacker denied" in reactor.rule("That's not really hacking, roll without it").to(REF).text


@pytest.mark.parametrize("ruling", ["Make that Damage, fine otherwise", "No, roll it against Damage"])
def test_a_ruling_that_names_another_meter_is_told_the_choices(reactor, two_requests, ruling):
    assert '"also Damage"' in reactor.reply(REF, two_requests, ruling).to(REF).text and not reactor.log()


def test_a_call_with_a_dash_reaches_its_player(reactor, two_requests):
    mails = reactor.reply(
        REF, two_requests, "Ann's is fine. Bob ok.\nAnn - the badge records show nothing odd."
    )
    assert len(reactor.log()) == 2 and readers(mails, "badge") - {REF} == {ANN}


@pytest.mark.parametrize(
    "answers",
    [["No, just an example"], ["No, I was only asking how it is written."], ["No, that went wrong", "no"]],
)
@pytest.mark.parametrize(
    ("writer", "text"),
    [
        (ANN, "How do I roll, is it just [roll 2d6] like that?"),
        (BOB, "Just write [roll 2d6] and wait."),
        (REF, "You write [roll 2d6] then."),
    ],
)
def test_an_example_of_a_tag_is_posted_as_words(ship, writer, text, answers):
    mails = ship.act(text, writer)
    for answer in answers:
        mails = ship.reply(writer, mails.to(writer), answer)
    assert text in mails.table.text and not ship.log()


def test_a_fresh_mail_that_calls_the_referee_midway_is_offered_to_the_table(ship):
    mails = ship.post(BOB, "Quick one, I'm away until Monday. Rhea, feel free to run Bo.", subject="OOC")
    assert 'Reply "post"' in mails.to(BOB).text


def test_a_request_says_that_a_skill_is_not_on_the_sheet(ship):
    assert "this is unskilled" in ship.act("[task Recon, Int]").to(REF).text


@pytest.mark.parametrize(
    ("subject", "text", "is_posted"),
    [
        ("OOC: weekend", "Folks, I'm away on Saturday.", True),
        ("[OOC] pace", "Hi both,\n\nIs twice a week fine?", True),
        ("OOC: weekend", "Hi Rhea, I'm away on Saturday.", False),
        ("Weekend", "Folks, I'm away on Saturday.", False),
        ("OOC: private", "Folks, I'm away on Saturday.", False),
    ],
)
def test_fresh_chat_that_greets_everyone_goes_to_them(ship, subject, text, is_posted):
    mails = ship.post(ANN, text, subject=subject)
    assert bool(mails.seen_by(BOB)) == is_posted


def test_chat_that_is_posted_later_has_its_players_name(ship):
    offer = ship.post(ANN, "I'm away on Saturday.", subject="OOC: weekend").to(ANN)
    assert ship.reply(ANN, offer, "post").table.text.startswith("Ann\n")


def test_a_post_under_an_attribution_whose_quote_is_cut_away_goes_through(ship):
    text = "On Fri, 15 Jan 2027 at 08:00, The Derelict <game@example.org> wrote:\n\nAna counts the welds."
    assert (
        "counts the welds" in ship.reply(ANN, ship.act("Bo waits.", BOB).table, text, quote=False).table.text
    )


def test_of_four_players_both_are_not_everyone(reactor, two_requests):
    mails = reactor.reply(REF, two_requests, "Fin ok. Gus ok\nBoth of you: the lights go out.")
    if not mails.public:
        mails = reactor.reply(REF, mails.to(REF), "yes")
    assert readers(mails, "lights go out") - {REF} == {ANN, BOB}


def test_a_praised_bonus_that_equals_the_suggestion_is_offered_as_added(reactor, two_requests):
    reactor.reply(REF, reactor.reply(REF, two_requests, "good idea, +2").to(REF), "yes")
    assert [each["modifier"] for each in reactor.log()] == [4]


def test_a_private_label_may_name_the_referee(ship):
    mails = ship.act("Ana nods.\n\n[Private to Rhea: she has a brother.]")
    assert BOB in readers(mails, "Ana nods") and readers(mails, "brother") == {REF}


def test_table_talk_to_the_referee_is_not_kept_from_the_table_unasked(ship):
    asked = ship.act("Ana nods. (OOC: Rhea, do our suits have lamps? I switch mine on.)").to(ANN)
    assert BOB in readers(ship.reply(ANN, asked, "Post please, thanks for catching that"), "lamps")


@pytest.mark.parametrize(
    "above",
    [
        "On Fri, 15 Jan 2027 at 08:00, The Derelict <game@example.org> wrote:\n\n",
        "> ALL DECKS ARE SEALED NOW\n\n",
    ],
)
def test_a_post_that_was_asked_about_is_not_taken_for_a_quote_of_the_question(ship, above):
    text = f"{above}Ana counts the welds. [roll 2d6]\n\nRhea, after this I want to follow the thing."
    asked = ship.reply(ANN, ship.act("Bo waits.", BOB).table, text, quote=False).to(ANN)
    posted = ship.reply(ANN, asked, "post").table.text
    assert (
        "counts the welds" in posted and ("ALL DECKS" in posted) == ("ALL" in above) and len(ship.log()) == 1
    )


def test_a_question_about_any_tag_is_not_played_as_it(reactor):
    asked = reactor.act("Do I just write [pass] for that?").to(ANN)
    assert "write [pass] for" in reactor.reply(ANN, asked, "no").table.text and not reactor.scene.turns


def test_the_aside_that_we_teach_brings_no_further_mail(ship):
    mails = ship.act("Ana nods. (GM: she wipes the log.)")
    assert readers(mails, "wipes the log") == {REF}


def test_words_beside_the_end_of_a_side_scene_are_offered_to_its_members(ship):
    ship.referee("[scene Pumps, for Ana]")
    told = ship.referee("The spider goes limp in your hands.\n\n[end scene Pumps]").to(REF)
    assert readers(ship.reply(REF, told, "send"), "goes limp") - {REF} == {ANN}
