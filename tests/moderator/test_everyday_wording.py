"""What ordinary posts, rulings and answers say in passing."""

import pytest

from tests.moderator.test_two_rolls import hurt, mishap_on_offer
from tests.support.party import question, readers
from tests.support.table import ANN, BOB, REF
from tests.support.two_rolls import fates, two_rolls

POSE = (
    "Ana braces her boots on the frame and works the pry bar into the seam. Frost comes away in sheets, "
    "and somewhere behind the plating a pump that has been still for years begins to knock."
)


def at_table(folder, rules="traveller"):
    """With both rolls settled, and the referee's last post."""
    game = two_rolls(folder, rules)
    game.reply(REF, game.request, "all ok")
    return game, game.referee("[post]It is cold.[/post]").table


@pytest.mark.parametrize("remark", ["Oh, I thought Rhea had moved us on.", "Is this better?"])
def test_a_remark_beside_a_mend_does_not_take_the_place_of_a_long_post(tmp_path, remark):
    game, thread = at_table(tmp_path)
    correction = game.reply(ANN, thread, f"{POSE} [roll 2d6+x]").to(ANN)
    asked = question(game.reply(ANN, correction, f"{remark}\n[roll 2d6+1]"), ANN, "first post")
    told = game.reply(ANN, asked, "yes").table.text
    assert "begins to knock" in told and remark not in told


def test_a_post_that_is_written_anew_takes_the_place_of_the_first(tmp_path):
    game, thread = at_table(tmp_path)
    correction = game.reply(ANN, thread, f"{POSE} [roll 2d6+x]").to(ANN)
    told = game.reply(ANN, correction, f"{POSE.replace('knock', 'whine')} [roll 2d6+1]").table.text
    assert "whine" in told and "knock" not in told


@pytest.mark.parametrize("turn", [", otherwise", ", or else", ". Else", ", and if not,", "; if not"])
@pytest.mark.parametrize(("dice", "told", "untold"), [(6, "two wheels", "wrench"), (1, "wrench", "wheels")])
def test_only_the_text_of_the_outcome_is_posted(tmp_path, turn, dice, told, untold):
    game = two_rolls(tmp_path, "traveller")
    game.dice(dice, 2 if dice == 1 else dice)
    asked = game.reply(
        REF, game.request, f"2 ok. If he fails he drops the wrench{turn} two wheels come free."
    )
    mails = game.reply(REF, question(asked, REF, "what you meant"), "yes")
    assert ANN in readers(mails, told) and not readers(mails, untold)


@pytest.mark.parametrize(
    "end",
    [
        "otherwise unhurt",
        "but otherwise in good shape",
        "but otherwise nothing breaks",
        "if not exactly hurt",
    ],
)
def test_otherwise_may_go_on_with_the_same_outcome(tmp_path, end):
    game = two_rolls(tmp_path, "traveller")
    game.dice(1, 2)
    mails = game.reply(REF, game.request, f"2 ok. If he fails, he is winded, {end}.")
    assert ANN in readers(mails, f"winded, {end}")


@pytest.mark.parametrize(
    ("condition", "heading"), [("If he gets in,", "If success"), ("if he fluffs it", "If failure")]
)
def test_a_condition_that_may_be_the_outcome_is_offered_as_that(tmp_path, condition, heading):
    game = two_rolls(tmp_path, "traveller")
    mails = game.reply(REF, game.request, f"2 Average, +1. {condition} he sees Ilya in berth 14.")
    assert f"{heading}: he sees Ilya" in question(mails, REF, "what you meant").text


def test_a_modifier_may_follow_its_reason(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    game.reply(REF, game.request, "2 ok but it's fiddly with numb fingers, minus 1")
    assert fates(game)["Bob"]["extra"] == -1


def test_a_question_that_calls_the_player_goes_to_them(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    mails = game.reply(REF, game.request, "Hang on Bob, what is Bo doing? I can't see a post")
    assert readers(mails, "what is Bo doing") == {REF, BOB} and fates(game)["Bob"] == "open"


@pytest.mark.parametrize("reply", ["Ouch. Yes, take it off his End.", "2 End -2"])
def test_hits_are_taken_as_offered(tmp_path, reply):
    game, offer = hurt(tmp_path)
    assert "End 7/9" in game.reply(REF, offer, reply).to(BOB).text


@pytest.mark.parametrize(
    "reply",
    [
        "Yes, take it off his Dex",
        "Not End -2. Dex -2",
        "Take it off his Dex, please",
        "Don't take it off End, take it off Dex",
    ],
)
def test_hits_on_another_score_are_offered(tmp_path, reply):
    game, offer = hurt(tmp_path)
    told = game.reply(REF, question(game.reply(REF, offer, reply), REF, "what you meant"), "yes").to(BOB).text
    assert "Dex 5/7" in told and "End" not in told


def test_an_announced_roll_keeps_its_terms(tmp_path):
    game, thread = at_table(tmp_path)
    mails = game.reply(ANN, thread, "Rolling Mechanic and Dex, difficult and hazardous. Wish me luck.")
    assert "[task Mechanic, Dex, difficult, hazardous]" in mails.to(ANN).text


@pytest.mark.parametrize(
    ("rules", "words", "tag"),
    [
        ("traveller", "After the night, Ana gets 2 End back.", "[adjust Ana, End +2]"),
        ("traveller", "Bo loses two points of Dex.", "[adjust Bo, Dex -2]"),
        ("crs", "Bob is away, so I'm moving on without him.", "[next round]"),
        ("crs", "It hums. Let's skip Gus this round.", "[next round]"),
    ],
)
def test_the_referee_is_told_of_a_change_that_needs_a_tag(tmp_path, rules, words, tag):
    game, thread = at_table(tmp_path, rules)
    mails = game.reply(REF, thread, words)
    assert readers(mails, tag) == {REF} and {ANN, BOB} <= readers(mails, words)
    assert not game.reply(REF, mails.to(REF), "yes please").public


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("traveller", "Ana takes two steps back."),
        ("traveller", "Ana takes one end of the stretcher. Bo takes a Dex check."),
        ("crs", "Gus fights without his crowbar this round."),
        ("crs", "Once Fin and Gus have posted we go on to the next round."),
    ],
)
def test_narration_brings_no_such_note(tmp_path, rules, words):
    game, thread = at_table(tmp_path, rules)
    assert len(game.reply(REF, thread, words)) == 1


def test_the_receipt_for_a_tell_says_that_the_post_has_gone(tmp_path):
    game, thread = at_table(tmp_path)
    mails = game.reply(REF, thread, "The night passes.\n\n[tell Bo] You dream. [/tell]")
    assert "rest of your post has gone" in mails.to(REF).text


def test_no_roll_from_me_is_offered_as_a_pass(tmp_path):
    game, thread = at_table(tmp_path, "crs")
    asked = game.reply(BOB, thread, "OOC: No roll from me this round, Gus is just waiting.")
    assert "Gus passes" in game.reply(BOB, question(asked, BOB, "what you meant"), "yes").table.text


@pytest.mark.parametrize(
    "words",
    [
        "(Rhea, do we have a cutter? I'm assuming so.)",
        "Rhea, just have Ana tag along and hold the lantern.",
        "Rhea, I just want to say that the chapel was a treat.",
    ],
)
def test_table_talk_goes_straight_through(tmp_path, words):
    game, thread = at_table(tmp_path)
    assert BOB in readers(game.reply(ANN, thread, f"Ana nods.\n\n{words}"), words)


@pytest.mark.parametrize(
    ("reply", "bob_reads"),
    [
        ("It's for everyone, nothing secret.", "all"),
        ("Ha, no, it's just a figure of speech. Post it all.", "all"),
        ("Thanks for checking, but it's for the whole table.", "all"),
        ("Split please, that line was for Rhea", "the pose"),
        ("Private please, Bob mustn't see any of that", "nothing"),
    ],
)
def test_a_remark_beside_an_answer_changes_nothing(tmp_path, reply, bob_reads):
    game, thread = at_table(tmp_path)
    asked = game.reply(ANN, thread, "Ana steers.\n\nRhea, I pocket the key.").to(ANN)
    mails = game.reply(ANN, asked, reply)
    read = BOB in readers(mails, "steers"), BOB in readers(mails, "pocket")
    assert read == (bob_reads != "nothing", bob_reads == "all") and REF in readers(mails, "pocket")


@pytest.mark.parametrize(
    "reply",
    [
        "Post please. The thing about the key can stay with you.",
        "Sure, post it, ruin the whole surprise, why not",
        "Post. I open the hatch",
        "Post it, just the story",
        "Post. Just the pose please",
        "Private. Sorry, I meant the brass key",
        "Private. The rest is fine",
        "Split. The first line as well",
    ],
)
def test_a_remark_that_could_change_an_answer_is_asked_about(tmp_path, reply):
    game, thread = at_table(tmp_path)
    asked = game.reply(ANN, thread, "Ana steers.\n\nRhea, I pocket the key.").to(ANN)
    question(game.reply(ANN, asked, reply), ANN, "One word")


def test_a_line_that_ends_by_calling_both_is_offered_to_both(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    asked = game.reply(REF, game.request, "1 ok\n2 Difficult\nThe air is getting thin, both of you")
    assert {ANN, BOB} <= readers(
        game.reply(REF, question(asked, REF, "what you meant"), "yes"), "getting thin"
    )


@pytest.mark.parametrize(("limit", "suggested"), [("", "Brawler +3"), (", this roll only", "Brawler +1")])
def test_a_bonus_for_one_roll_is_not_suggested_again(tmp_path, limit, suggested):
    game = two_rolls(tmp_path, "crs")
    thread = game.reply(REF, game.request, f"1 ok\n2 Brawler +3{limit}").public[0]
    assert (
        suggested in game.reply(BOB, thread, "Gus heaves again. [task Damage, ability Brawler]").to(REF).text
    )


@pytest.mark.parametrize(
    "reply", ["I haven't told Bob, can I fake the roll?", "Before I rule on Bob, what are the odds here?"]
)
def test_a_question_about_the_player_does_not_go_to_them(tmp_path, reply):
    game = two_rolls(tmp_path, "traveller")
    assert not game.reply(REF, game.request, reply).seen_by(BOB)


def test_words_beside_shared_out_hits_are_offered_back(tmp_path):
    game, offer = hurt(tmp_path)
    asked = game.reply(REF, offer, "Bo cracks his head on the rim and sees stars. End -2")
    receipt = game.reply(REF, question(asked, REF, "what you meant"), "yes").to(REF)
    assert BOB in readers(game.reply(REF, receipt, "post"), "sees stars")


ATTRIBUTION = "On Fri, 15 Jan 2027 at 08:00, The Derelict <game@example.org> wrote:"


def test_answers_piece_by_piece_may_begin_right_under_the_attribution(tmp_path):
    game, thread = at_table(tmp_path)
    text = (
        f"{ATTRIBUTION}\nBack again!\n\n> It is cold.\n\nAna shivers. [roll 2d6]\n\n> Rhea\n\nHarsh but fair."
    )
    mails = game.reply(ANN, thread, text, quote=False)
    assert mails == [mails.table] and len(game.log()) == 3
    assert all(each in mails.table.text for each in ("Back again!", "Ana shivers.", "Harsh but fair."))


def test_tags_under_a_bare_attribution_may_be_like_the_welcomes(campaign):
    game = campaign()
    welcome = game.welcomes.to(REF)
    example = next(line for line in welcome.text.split("\n") if line.startswith("[sheet"))
    text = f"{ATTRIBUTION}\n{example}\n[post]\n{POSE}\n[/post]"
    assert "begins to knock" in game.reply(REF, welcome, text, quote=False).table.text


def test_post_beside_the_same_tag_sends_what_was_left_out(tmp_path):
    game, thread = at_table(tmp_path)
    text = f"Here is my own post for today.\n\n{ATTRIBUTION}\nIt is cold.\nAna shivers. [roll 2d6]"
    notice = game.reply(ANN, thread, text, quote=False).to(ANN)
    told = game.reply(ANN, notice, "[roll 2d6]\n\npost").table.text
    assert "Ana shivers." in told and "| post" not in told and len(game.log()) == 3


@pytest.mark.parametrize(
    ("dice", "told", "untold"), [((6, 6), "the robot", "slug"), ((1, 2), "the slug", "robot")]
)
def test_a_hit_and_a_miss_are_outcomes(tmp_path, dice, told, untold):
    game = two_rolls(tmp_path, "traveller")
    game.dice(*dice)
    ruling = "2 Small target so make it difficult. On a hit the robot is blind. On a miss the slug is lost."
    mails = game.reply(REF, game.request, ruling)
    assert ANN in readers(mails, told) and not readers(mails, untold)


def test_pity_may_follow_the_call_for_a_mishap(tmp_path):
    game, results = mishap_on_offer(tmp_path)
    assert "Mishap" in game.reply(REF, results, "Oh go on then, roll the mishap. Poor Bob.").table.text


def test_numbered_rulings_replace_an_offer_that_was_the_other_way_round(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    asked = question(game.reply(REF, game.request, "Ok, but steward maybe difficult"), REF, "what you meant")
    game.reply(REF, asked, "No, other way round!\n2 ok\n1 Difficult")
    assert [each["target"] for each in fates(game).values()] == [12, 9]


def test_sitting_a_round_out_is_a_pass(tmp_path):
    game, thread = at_table(tmp_path, "crs")
    mails = game.reply(BOB, thread, "OOC: Gus sits this round out, my dice are cursed. I pass.")
    assert "Gus passes" in mails.table.text


def test_a_note_may_be_answered_in_an_aside(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    [copy] = game.reply(REF, game.request, "1 ok\n2 ok, note: forged memos, you wicked man").seen_by(BOB)
    text = "Bo folds his arms.\n\n> | forged memos, you wicked man\n\n(GM: guilty as charged.)"
    mails = game.reply(BOB, copy, text, quote=False)
    assert ANN in readers(mails, "folds his arms") and ANN not in readers(mails, "guilty") | readers(
        mails, "memos"
    )


@pytest.mark.parametrize(
    "outcomes",
    [
        "On a hit the robot is blind, on a miss the slug is lost.",
        "If he makes it the robot is blind, and if he fails the slug is lost.",
    ],
)
@pytest.mark.parametrize(
    ("dice", "told"), [((6, 6), "the robot is blind\n"), ((1, 2), "the slug is lost.\n")]
)
def test_one_sentence_may_hold_both_outcomes(tmp_path, outcomes, dice, told):
    game = two_rolls(tmp_path, "traveller")
    game.dice(*dice)
    assert f"\n{told}" in game.reply(REF, game.request, f"2 ok. {outcomes}").table.text


@pytest.mark.parametrize(
    "ruling",
    [
        "2 ok, if he can't revive him, remind me to use the backup clue",
        "2 ok, if it fails then let me know and I'll think of something",
        "2 ok. If he fails the steward stays cold. On a fumble, the steward dies.",
    ],
)
def test_words_on_another_condition_are_not_posted_as_the_outcome(tmp_path, ruling):
    game = two_rolls(tmp_path, "traveller")
    assert not game.reply(REF, game.request, ruling).public


def test_a_scene_in_reply_to_the_receipt_for_a_secret_roll_is_offered_to_the_table(tmp_path):
    game, _ = at_table(tmp_path)
    receipt = game.referee("[roll 2d6, secret] [adjust Bo, End -1]").to(REF)
    offer = game.reply(REF, receipt, "The bypass gurgles and runs clear. What do you both do?").to(REF)
    assert "runs clear" in game.reply(REF, offer, "post").table.text


def test_an_outcome_that_heals_brings_the_tag_for_that(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    game.dice(6, 6)
    mails = game.reply(REF, game.request, "2 ok. If it works, Ana gets 3 End back and can walk.")
    assert readers(mails, "[adjust Ana, End +3]") == {REF}


def test_another_number_of_hits_is_offered(tmp_path):
    game, offer = hurt(tmp_path)
    asked = question(
        game.reply(REF, offer, "Six metres is worth more, make it 5 hits."), REF, "what you meant"
    )
    assert "End 4/9" in game.reply(REF, asked, "yes").to(BOB).text


@pytest.mark.parametrize(
    ("last", "is_told"), [("OOC: Bob, sorry you miss this!", True), ("Is Bob back?", False)]
)
def test_a_private_reply_that_calls_another_player_is_offered_to_the_table(tmp_path, last, is_told):
    game, _ = at_table(tmp_path)
    mails = game.reply(ANN, game.referee("[tell Ana] He knows you. [/tell]").to(ANN), f"{POSE}\n\n{last}")
    assert not mails.seen_by(BOB) and bool(mails.seen_by(ANN)) == is_told


def test_a_reason_before_the_terms_reaches_the_player_with_them(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    mails = game.reply(REF, game.request, "2 It's a luggage lock, no need to roll, he just does it.")
    assert BOB in readers(mails, "It's a luggage lock, no need to roll, he just does it.")


def test_the_question_says_that_a_tell_block_stays_private(tmp_path):
    game, thread = at_table(tmp_path)
    asked = game.reply(REF, thread, "It hums.\n\nPsst Bob, it is a bomb.\n\n[tell Ana] You dream. [/tell]")
    assert "but for any private block" in asked.to(REF).text


@pytest.mark.parametrize("ruling", ["Good plan, give him +1", "Ok"])
def test_no_roll_for_something_else_does_not_grant_the_task(tmp_path, ruling):
    game = two_rolls(tmp_path, "traveller")
    asked = game.reply(REF, game.request, f"{ruling}. And yes you know the man, no roll needed for that.")
    mails = game.reply(REF, question(asked, REF, "what you meant"), "yes")
    assert fates(game)["Bob"]["extra"] == ("+1" in ruling) and readers(mails, "you know the man") == {
        REF,
        BOB,
    }


def test_success_means_opens_an_outcome(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    game.dice(1, 2)
    mails = game.reply(
        REF, game.request, "2 Sure. Success means the boat lights up. Failure means it goes flat."
    )
    mails = game.reply(REF, question(mails, REF, "what you meant"), "yes")
    assert "it goes flat" in mails.table.text and not readers(mails, "lights up")


@pytest.mark.parametrize(
    "reply",
    ["Oh right, 3 is the max. Yes", "That is only colour. But you have it, so yes.", "Poor Gus. Yes please."],
)
def test_a_yes_after_other_words_leaves_the_offer_standing(tmp_path, reply):
    game = two_rolls(tmp_path, "crs")
    offer = question(game.reply(REF, game.request, "2 action +4"), REF, "what you meant")
    again = question(game.reply(REF, offer, reply), REF, "One word")
    game.reply(REF, again, "Yes")
    assert fates(game)["Bob"]["extra"] == 1


def test_a_new_try_that_fails_says_that_the_offer_is_dropped(tmp_path):
    game = two_rolls(tmp_path, "crs")
    offer = question(game.reply(REF, game.request, "2 action +4"), REF, "what you meant")
    assert "offered before is dropped" in game.reply(REF, offer, "2 TN").to(REF).text


def test_a_private_action_can_be_posted_again_in_the_open(tmp_path):
    game, thread = at_table(tmp_path, "crs")
    post = f"{POSE} [task Damage, ability Brawler]"
    game.reply(BOB, game.referee("[tell Gus] Your code is 4471. [/tell]").to(BOB), post)
    mails = game.reply(BOB, thread, f"Replied to the wrong mail, sorry.\n\n{post}")
    if not mails.public:
        mails = game.reply(BOB, mails.to(BOB), "yes")
    [action] = game.game.waiting
    assert action.declaration.audience.is_table and "begins to knock" in mails.table.text


@pytest.mark.parametrize(
    ("words", "tag"),
    [
        ("Can I roll Brawler for that, against Damage?", "[task Brawler, Damage]"),
        ("I'm travelling this week, so please skip me this round.", "[pass]"),
        ("Away until Monday. Skip me this round, don't wait.", "[pass]"),
    ],
)
def test_a_wish_to_roll_or_pass_is_offered_as_its_tag(tmp_path, words, tag):
    game, thread = at_table(tmp_path, "crs")
    offer = question(game.reply(BOB, thread, words), BOB, "what you meant")
    assert readers(game.reply(BOB, offer, "yes"), words[:20]) >= {ANN, REF}
    assert game.game.table_scene.turns and tag[:5] in offer.text


def test_a_question_beside_help_is_answered_by_it(tmp_path):
    game = two_rolls(tmp_path, "crs")
    mails = game.reply(REF, game.request, "Bob's away, how do I skip him?\n[help scenes]")
    assert "[next round]" in mails.to(REF).text and not mails.seen_by(BOB)


@pytest.mark.parametrize(
    "ruling", ["2 ok, and yes you know him, no roll needed.", "2 ok. No roll needed to know him."]
)
def test_no_roll_after_a_turn_to_something_else_is_asked_about(tmp_path, ruling):
    game = two_rolls(tmp_path, "traveller")
    assert "#2 ok" in question(game.reply(REF, game.request, ruling), REF, "what you meant").text


def test_a_yes_and_its_reason_may_lead_to_success(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    mails = game.reply(REF, game.request, "2 Fine. The steward is barely under, success.")
    assert "Granted" in mails.table.text


def test_another_things_hits_are_not_the_characters(tmp_path):
    game, offer = hurt(tmp_path)
    assert "End 7/9" in game.reply(REF, offer, "Yes. The door has taken 4 hits already.").to(BOB).text


def test_a_question_about_a_later_roll_goes_straight_through(tmp_path):
    game, thread = at_table(tmp_path, "crs")
    assert "next round" in game.reply(BOB, thread, "OOC: Can I roll Brawler next round?").table.text
