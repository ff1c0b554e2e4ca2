"""What ordinary posts, rulings and answers say in passing."""

import pytest

from tests.moderator.test_two_rolls import hurt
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
@pytest.mark.parametrize(
    ("dice", "told", "untold"), [(6, "two wheels", "wrench"), (1, "wrench", "two wheels")]
)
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
    ("condition", "heading"), [("If he gets in,", "If success"), ("if he fumbles it", "If failure")]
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


@pytest.mark.parametrize("reply", ["Yes, take it off his Dex", "Not End -2. Dex -2"])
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
        ("crs", "It hums. Let's skip Gus this round.", "[next round]"),
    ],
)
def test_the_referee_is_told_of_a_change_that_needs_a_tag(tmp_path, rules, words, tag):
    game, thread = at_table(tmp_path, rules)
    mails = game.reply(REF, thread, words)
    assert readers(mails, tag) == {REF} and {ANN, BOB} <= readers(mails, words)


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


def test_no_roll_from_me_is_a_pass(tmp_path):
    game, thread = at_table(tmp_path, "crs")
    mails = game.reply(BOB, thread, "OOC: No roll from me this round, Gus is just waiting.")
    assert "Gus passes" in mails.table.text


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
