"""One reply about two rolls, in the referee's own words."""

import random
from contextlib import closing

import pytest

from tests.support.party import readers
from tests.support.table import ANN, BOB, REF
from tests.support.two_rolls import fates, hurt, mishap_on_offer, two_rolls


@pytest.fixture
def ship(tmp_path):
    with closing(two_rolls(tmp_path, "traveller")) as game:
        yield game


def terms(game):
    return tuple(
        each if isinstance(each, str) else (each["target"], each["extra"]) for each in fates(game).values()
    )


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Fine with both", ((9, 0), (9, 0))),
        ("Keep Ana at average. Drop Bo to easy.", ((9, 0), (6, 0))),
        ("Difficult for Ann, ditto Bob.", ((12, 0), (12, 0))),
        ("number one easy number two difficult", ((6, 0), (12, 0))),
        ("Average for the hatch. The revival is Difficult", ((9, 0), (12, 0))),
        ("Ana's is good. Bo too.", ((9, 0), (9, 0))),
        ("make them both difficult", ((12, 0), (12, 0))),
        ("Hatch: easy\nSteward: formidable", ((6, 0), (15, 0))),
        ("Steward: difficult. If success: He coughs.\nHatch: ok", ((9, 0), (12, 0))),
        ("Looks good, go ahead with 1 and 2.", ((9, 0), (9, 0))),
    ],
)
def test_one_reading_fits(ship, text, meant):
    ship.reply(REF, ship.request, text)
    assert terms(ship) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Forcing the hatch: Average, -2. Reviving the steward: Average.", ((9, -2), (9, 0))),
        ("The pry bar is worth +2. Otherwise both as suggested.", ((9, 2), (9, 0))),
        ("Easy for her, Difficult for him.", ((6, 0), (12, 0))),
        ("First one easy, second one difficult", ((6, 0), (12, 0))),
        ("Ana difficult. Bo the same but +1", ((12, 0), (12, 1))),
        ("yep go for it, both", ((9, 0), (9, 0))),
        ("yep and yep", ((9, 0), (9, 0))),
        ("ok to 2, and 1 at difficult", ((12, 0), (9, 0))),
        ("Nope on the hatch, there is hard vacuum behind it. Bo is good to go.", ("refused", (9, 0))),
        ("Steward as suggested. Not sure about Ann's yet.", ("open", (9, 0))),
    ],
)
def test_a_likely_reading_rolls_nothing_until_a_yes(ship, text, meant):
    offer = ship.reply(REF, ship.request, text).to(REF)
    assert terms(ship) == ("open", "open")
    ship.reply(REF, offer, "yes")
    assert terms(ship) == meant


def test_each_players_words_stay_with_their_roll(ship):
    text = "Ann, you hear tapping. Roll Easy.\nAs for Bob's question, he met him on Regina. Roll Difficult."
    mails = ship.reply(REF, ship.reply(REF, ship.request, text).to(REF), "yes")
    assert terms(ship) == ((6, 0), (12, 0))
    assert [readers(mails, each) - {REF} for each in ("tapping", "Regina")] == [{ANN}, {BOB}]


def test_words_beside_a_ruling_that_is_put_off_are_offered_to_its_player(ship):
    told = ship.reply(REF, ship.request, "2 ok\nnot yet on 1, I must know which hatch she means first").to(
        REF
    )
    assert terms(ship) == ("open", (9, 0))
    assert ANN in readers(ship.reply(REF, told, "send"), "which hatch")


@pytest.mark.parametrize("lead", ["To everyone:", "Tell the table that", "And let both of them know"])
def test_words_for_all_may_follow_the_rulings_on_their_line(ship, lead):
    assert (
        "cat is aboard"
        in ship.reply(REF, ship.request, f"1 ok. 2 easy. {lead} the cat is aboard.").table.text
    )


ANNS = ("1", "#1", "Ann", "Ana's", "the hatch", "the first one", "Ana's roll")
BOBS = ("2", "number 2", "Bob", "Bo's", "the steward", "the second one", "the medic roll")
FORMS = ("{who} {terms}", "{who}: {terms}", "{who} is {terms}", "{terms} for {who}", "for {who}, {terms}")
TARGETS = {"easy": 6, "average": 9, "difficult": 12, "formidable": 15}


@pytest.mark.parametrize("seed", range(40))
def test_however_two_rolls_are_named_each_gets_its_own_terms(ship, seed):
    choose = random.Random(seed)
    targets = choose.sample(sorted(TARGETS), 2)
    parts = [
        choose.choice(FORMS).format(who=choose.choice(names), terms=target)
        for names, target in zip((ANNS, BOBS), targets, strict=True)
    ]
    choose.shuffle(parts)
    mails = ship.reply(REF, ship.request, text := choose.choice((". ", "\n", ", and ", "; ")).join(parts))
    if not mails.public:
        ship.reply(REF, mails.to(REF), "yes")
    assert terms(ship) == tuple((TARGETS[each], 0) for each in targets), text


@pytest.mark.parametrize(
    ("mend", "meant"),
    [
        ("No, make it formidable. The rest is right", ((12, 1), (15, -1))),
        ("2 formidable", ((12, 1), (15, -1))),
        ("No, 1 no; rest ok", ("refused", (6, -1))),
    ],
)
def test_a_mend_of_an_offer_keeps_the_rest_of_it(ship, mend, meant):
    offer = ship.reply(REF, ship.request, "1 dificult, +1\n2 easy, -1, he is the purser").to(REF)
    mails = ship.reply(REF, ship.reply(REF, offer, mend).to(REF), "yes")
    assert terms(ship) == meant and BOB in readers(mails, "purser")


def test_plain_reasons_beside_named_rulings_need_no_question(ship):
    mails = ship.reply(
        REF, ship.request, "Bo's is difficult, he is frozen solid. Ana's hatch is easy as it's so thin."
    )
    assert terms(ship) == ((6, 0), (12, 0))
    assert [readers(mails, each) - {REF} for each in ("so thin", "frozen solid")] == [{ANN}, {BOB}]


def test_a_skills_name_in_a_story_is_not_offered_as_the_rolls(ship):
    offer = ship.reply(REF, ship.request, "2 easy. He is listed as chief mechanic").to(REF)
    assert "skill Mechanic" not in offer.text


def test_after_a_word_for_a_player_the_referee_can_narrate_in_reply_to_the_result(ship):
    ship.dice(task=(4, 4)).dice(task=(4, 4))
    mails = ship.reply(REF, ship.request, "1 ok. 2 ok. Ann, watch your fuel.")
    assert readers(mails, "your fuel") - {REF} == {ANN}
    assert "hatch gives" in ship.reply(REF, mails.table, "The hatch gives with a groan.").table.text


def test_a_condition_is_named_as_what_was_not_understood(ship):
    assert (
        "hang on a condition"
        in ship.reply(REF, ship.request, "2 easy and hazardous, +1 if Bo makes his").to(REF).text
    )


def test_words_for_both_take_no_other_words_along(ship):
    text = "1 ok, she is nimble\n2 easy, he is tired from the climb\nGreat posts both of you!"
    mails = ship.reply(REF, ship.request, text)
    found = [readers(mails, each) - {REF} for each in ("is nimble", "is tired", "Great posts")]
    assert found == [{ANN}, {BOB}, {ANN, BOB}]


def test_a_ruling_that_is_written_again_without_its_words_says_so(ship):
    offer = ship.reply(REF, ship.request, "1 dificult, she finds the card\n2 ok").to(REF)
    assert REF in readers(ship.reply(REF, offer, "1 easy\n2 ok"), "went to nobody")


@pytest.mark.parametrize(
    "words", ["Tell Ann the red bit is deck three.", "Ann, the red bit is deck three, yes."]
)
def test_a_plain_word_for_a_player_needs_no_question(ship, words):
    assert readers(ship.reply(REF, ship.request, f"2 ok. 1 easy. {words}"), "red bit") - {REF} == {ANN}


ADDED = (
    "+1",
    "but no drone",
    "since she has no drone",
    "and the drone stays home",
    "with Hacker +2",
    "TN 15",
)


@pytest.mark.parametrize("seed", range(30))
def test_a_term_that_is_added_to_one_of_two_rulings_changes_it_or_brings_a_question(tmp_path, seed):
    choose = random.Random(seed)
    fins = choose.choice(FORMS).format(who=choose.choice(("1", "Fin", "Ann's", "the overload")), terms="ok")
    parts = [
        fins + choose.choice((" ", ", ")) + choose.choice(ADDED),
        choose.choice(("Gus too", "2 ok", "damage ok")),
    ]
    with closing(two_rolls(tmp_path, "crs")) as game:
        game.reply(REF, game.request, text := ". ".join(parts))
        assert fates(game)["Ann"] != {"target": 12, "modifier": 3, "extra": 0, "asset": True}, text


@pytest.mark.parametrize(
    ("text", "reader"),
    [
        ("#2 difficult. #1 ok. Re Bob's question: only from the old photo.", BOB),
        ("2 easy\n1 ok\nBob, the old photo will turn up tomorrow.", BOB),
        ("Ok for Bob. Ask Ann which old photo she means.", ANN),
    ],
)
def test_words_that_turn_to_a_player_reach_no_other(ship, text, reader):
    mails = ship.reply(REF, ship.request, text)
    if not mails.public:
        mails = ship.reply(REF, mails.to(REF), "yes")
    assert readers(mails, "old photo") - {REF} == {reader}


def test_a_yes_that_answers_a_player_undoes_no_terms_for_both(ship):
    ship.reply(
        REF, ship.request, "Both difficult. Bob gets +2 as Ari is helping. Ann, yes she does, he is the one."
    )
    assert terms(ship) == ((12, 0), (12, 2))


def test_a_paragraph_below_an_outcome_may_rule_on_the_other_roll(ship):
    offer = ship.reply(
        REF, ship.request, "Difficult. If he fails the man dies.\n\nAna's is fine, rust helps so +1"
    )
    assert ANN in readers(ship.reply(REF, offer.to(REF), "yes"), "rust helps") and terms(ship) == (
        (9, 1),
        (12, 0),
    )


def test_a_note_keeps_its_minus_sign(ship):
    offer = ship.reply(REF, ship.request, "First one easy, -2 for the steam. Second one ok").to(REF)
    assert "note: -2 for the steam" in offer.text


@pytest.mark.parametrize("praise", ["Lovely posts, both of you!", "Great stuff both."])
def test_praise_for_both_reaches_both(ship, praise):
    mails = ship.reply(REF, ship.request, f"{praise} 1 easy, +1 for the clever trick. 2 ok")
    assert readers(mails, praise) - {REF} == {ANN, BOB} and readers(mails, "clever trick") - {REF} == {ANN}


def test_the_safe_in_a_word_for_a_player_is_no_term(ship):
    mails = ship.reply(
        REF, ship.request, "1 ok\n2 easy, the wiring is frozen\nAnn, it opens the captain's safe."
    )
    assert [readers(mails, each) - {REF} for each in ("captain's safe", "wiring")] == [{ANN}, {BOB}]


def test_a_remark_on_whose_words_they_are_refuses_no_roll(ship):
    offer = ship.reply(REF, ship.request, "1 dificult, it is frozen\n2 ok").to(REF)
    asked = ship.reply(REF, offer, "Nearly. The frozen bit is for Bob, not Ann. The rest is right.").to(REF)
    assert "#1 no" not in asked.text and terms(ship) == ("open", "open")


@pytest.mark.parametrize("line", ["Roll: 2d6", "Task: Difficult, Medic, Edu"])
def test_a_line_that_may_be_a_tag_is_asked_about_beside_a_ruling(ship, line):
    asked = ship.reply(REF, ship.request, f"ok\n{line}").to(REF)
    assert "may be meant as a tag" in asked.text and not ship.log()


def test_a_line_under_a_players_name_is_no_tag(ship):
    ship.reply(REF, ship.request, "Ann: easy. the medic roll formidable")
    assert terms(ship) == ((6, 0), (15, 0))


@pytest.mark.parametrize("text", ["Make that Overload, fine otherwise", "Roll it against Overload"])
def test_a_new_aim_is_not_taken_for_the_other_roll_on_that_meter(tmp_path, text):
    with closing(two_rolls(tmp_path, "crs")) as game:
        assert '"also Overload"' in game.reply(REF, game.request, text).to(REF).text and not game.log()


@pytest.mark.parametrize(
    "reply",
    [
        "ok. He looks uncertain.",
        "ok. Bob, you are uncertain.",
        "ok. Bob, keep this secret.",
        "Difficult. It's a secret.",
        "ok. The steward is difficult.",
        "ok. The steward was a success.",
        "ok. The hatch looks hazardous.",
        "ok. The hatch will hold.",
        "ok. Ana was a failure.",
    ],
)
def test_a_term_that_may_be_of_the_story_rolls_nothing(tmp_path, reply):
    game = two_rolls(tmp_path, "traveller")
    mails = game.reply(REF, game.request, reply)
    assert fates(game) == {"Ann": "open", "Bob": "open"}
    assert 'Reply "yes"' in mails.to(REF).text


@pytest.mark.parametrize(
    "note", ["he has a secret", "The steward has a secret.", "That is her secret.", "take it easy."]
)
def test_a_term_that_is_a_thing_or_an_idiom_is_only_a_word(tmp_path, note):
    game = two_rolls(tmp_path, "traveller")
    mails = game.reply(REF, game.request, f"ok. Bob, {note}")
    assert fates(game)["Bob"]["target"] == 9 and game.log()[-1]["id"] == "2"
    assert any(note in each.text for each in mails.seen_by(BOB))


def test_a_large_number_at_the_end_of_a_note_stays_in_it(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    offer = game.reply(REF, game.request, "Hatch is easy, steward is difficult. And yes he knows it, 4471")
    assert any("knows it, 4471" in each.text for each in game.reply(REF, offer.to(REF), "yes").seen_by(BOB))


def test_narration_below_an_offered_mishap_can_be_posted_though_it_names_someone(tmp_path):
    game, results = mishap_on_offer(tmp_path)
    kept = game.reply(REF, results, "No mishap, the burn is enough. It's dead, Ana got it through the eye.")
    assert "through the eye" in game.reply(REF, kept.to(REF), "post").table.text


@pytest.mark.parametrize("answer", ["split", "Post the first bit, the question is just for Rhea"])
def test_words_under_a_quote_of_the_referees_note_can_be_split_off(tmp_path, answer):
    game = two_rolls(tmp_path, "traveller")
    (copy,) = game.reply(REF, game.request, "1 ok\n2 Easy, note: he remembers the code").seen_by(BOB)
    reply = "> #2 Bo, to revive the steward\n\nBo grins.\n\n> | he remembers the code\n\nWhat is the number?"
    mails = game.reply(BOB, game.reply(BOB, copy, reply).to(BOB), answer)
    assert (
        "Bo grins" in mails.table.text and "number" not in mails.table.text and "code" not in mails.table.text
    )
    assert "What is the number?" in mails.to(REF).text


@pytest.mark.parametrize(
    "ending",
    [
        "Both of you give me an Int check.",
        "Posts by Friday please, everyone.",
        "What do you both do?",
        "Over to you both!",
    ],
)
def test_a_turn_to_all_ends_the_words_for_one_player(tmp_path, ending):
    game = two_rolls(tmp_path, "traveller")
    post = "[post]It is cold.[/post]"
    thread = game.referee(post).seen_by(REF)[0]
    mails = game.reply(REF, thread, f"It hums.\n\nBob only: it is Teo's.\n\n{ending}")
    assert ending in mails.table.text and "Teo" not in mails.table.text and "Teo" in mails.to(BOB).text


_STORY = "The wheel shears off in Bo's hand and he goes backwards into the rail. The spray dies anyway."


@pytest.mark.parametrize("opening", ["2 mishap\n\n", "2 mishap\n", "Oh yes, roll the mishap. "])
def test_narration_below_a_mishap_that_is_called_for_is_kept(tmp_path, opening):
    game, results = mishap_on_offer(tmp_path)
    mails = game.reply(REF, results, opening + _STORY)
    assert "Mishap" in mails.table.text
    assert f"| {_STORY}\n" in game.reply(REF, mails.to(REF), "post").table.text
    assert "End 7/9" in game.reply(REF, game.referee("[status]").to(REF), "yes apply the hit").to(REF).text


def test_a_temperature_is_no_modifier(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    game.reply(REF, game.request, "Hatch is fine. The steward one is formidable, he is at minus 90")
    assert fates(game)["Bob"]["target"] == 15 and not fates(game)["Bob"]["extra"]


def test_no_damage_lets_the_hits_go(tmp_path):
    game, offer = hurt(tmp_path)
    mails = game.reply(REF, offer, "No damage, just ringing ears")
    assert (
        not game.game.hits_offers and "ringing ears" in mails.to(BOB).text and "End" not in mails.to(BOB).text
    )


def test_one_reply_takes_the_hits_and_posts_the_kept_words(tmp_path):
    game, offer = hurt(tmp_path, _STORY)
    mails = game.reply(REF, offer, "2 ok, and post that")
    assert _STORY in mails.table.text and "End 7/9" in mails.to(BOB).text


def test_short_ends_the_words_under_a_quoted_note_with_their_paragraph(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    (copy,) = game.reply(REF, game.request, "1 ok\n2 Easy, note: he remembers the code").seen_by(BOB)
    asked = game.reply(BOB, copy, "Bo steps in.\n\n> | he remembers the code\n\nThanks!\n\nHe waves Ana on.")
    told = game.reply(BOB, asked.to(BOB), "short").table.text
    assert "waves Ana on" in told and "Thanks" not in told and "code" not in told


@pytest.mark.parametrize(
    "reply",
    [
        "No damage. Tell Ann: Bo is a robot.",
        "No damage, just one off End",
        "No harm done, but he takes the hits",
        "He takes the 4 hits",
        "He takes the hits, halved for armour",
    ],
)
def test_no_damage_with_more_to_it_leaves_the_hits_on_offer(tmp_path, reply):
    game, offer = hurt(tmp_path)
    assert not game.reply(REF, offer, reply).seen_by(BOB)


def test_a_roll_in_words_that_is_for_the_referee_only_is_not_rolled_in_the_open(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    thread = game.referee("[post]It is cold.[/post]").table
    mails = game.reply(ANN, thread, "Ana smiles.\n\n(Rolling Dex to lift his wallet, GM only)")
    assert not any("wallet" in each.text for each in mails.seen_by(BOB))


@pytest.mark.parametrize(
    ("reply", "is_hurt"),
    [
        ("Skip the damage, his suit holds.", False),
        ("2 no damage", False),
        ("Yes he takes the 2 hits.", True),
    ],
)
def test_hits_are_settled_in_words(tmp_path, reply, is_hurt):
    game, offer = hurt(tmp_path)
    mails = game.reply(REF, offer, reply)
    assert not game.game.hits_offers and any("End 7/9" in each.text for each in mails) == is_hurt


def test_narration_below_the_answer_to_an_offer_is_for_the_roll_that_awaits_it(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    game.dice(4, 4).dice(1, 2, mishap=(5, 5, 5))
    report = game.reply(REF, game.request, "1 uncertain\n2 Formidable, hazardous").to(REF)
    assert "a pump" in game.reply(REF, report, "2 no\n\nTell: It is a pump.").table.text
    assert not game.game.narration_owed and not game.game.hits_offers


def test_a_cheap_safe_is_no_term(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    assert "a cheap safe" in game.reply(REF, game.request, "Easy, it's a cheap safe.").seen_by(BOB)[0].text


def test_an_answer_to_a_player_applies_no_hits(tmp_path):
    game, _ = hurt(tmp_path)
    asked = game.post(ANN, "[private]Can I shoot the fuel line to hurt the robot?[/private]").to(REF)
    assert "apply the damage" in game.reply(REF, asked, "Yes, apply the damage").to(ANN).text
    assert game.game.hits_offers


@pytest.mark.parametrize(
    "reply",
    [
        "Undo. Sorry, I mean roll 1, not this one.",
        "Mishap. Only if he has no gloves on at the time.",
        "No mishap. Make it Difficult instead.",
        "2 no mishap\nMake it Difficult instead.",
    ],
)
def test_more_words_beside_an_undo_or_a_mishap_are_never_passed_over(tmp_path, reply):
    game = two_rolls(tmp_path, "traveller")
    game.dice(4, 4).dice(1, 2)
    mails = game.reply(REF, game.reply(REF, game.request, "1 ok\n2 Formidable").to(REF), reply)
    assert not mails.public and mails.to(REF)


@pytest.mark.parametrize(
    ("reply", "is_kept"), [("undo 2\nThe steward was never there.", True), ("Hi!\nPlease undo 2", False)]
)
def test_words_below_an_undo_are_kept(tmp_path, reply, is_kept):
    game, offer = hurt(tmp_path)
    mails = game.reply(REF, offer, reply)
    assert mails.public and any("went to nobody" in each.text for each in mails) == is_kept


def test_a_late_answer_keeps_its_yes(tmp_path):
    game, offer = hurt(tmp_path)
    game.reply(REF, offer, "No damage")
    mails = game.reply(REF, offer, "Oh and yes, he served on your old ship.")
    assert "| Oh and yes, he served" in mails.to(BOB).text and "rolled already" not in mails.to(REF).text
