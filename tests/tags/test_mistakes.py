import pytest

from pbem import limits
from tests.support.tags import read, slip


@pytest.mark.parametrize(
    ("text", "cause", "fix"),
    [
        ("[rol 2d6]", "verb_misspelt", "[roll 2d6]"),
        ("[tsak Difficult, Pilot, Dex]", "verb_misspelt", "[task Difficult, Pilot, Dex]"),
        ("[roll 2d6)", "tag_unclosed", "[roll 2d6]"),
        ("[roll spot]", "no_dice", "[roll 2d6 spot]"),
        ("[roll 2x 2d6]", "two_rolls", "[roll 2d6] [roll 2d6]"),
        ("[roll 2d6, 1d8]", "two_rolls", "[roll 2d6] [roll 1d8]"),
        ("[roll 1001d6]", "too_many_dice", "[roll 1000d6]"),
        ("[roll 99999999999999d6]", "too_many_dice", "[roll 1000d6]"),
        ("[roll 2d0]", "odd_dice", "[roll 2d6]"),
        ("[roll 2d6kh3]", "keeps_too_many", "[roll 2d6]"),
        ("[roll 2d6 secret door]", "secret_unclear", "[roll 2d6 door, secret]"),
        ("[task Dificult, Pilot, Dex]", "near_miss", "[task Difficult, Pilot, Dex]"),
        ("[task Hard, Pilot, Dex]", "near_miss", "[task Difficult, Pilot, Dex]"),
        ("[task Easy, Int, uncertian]", "near_miss", "[task Easy, Int, uncertain]"),
        ("[task Easy, Dex, hasty, cautious]", "two_paces", "[task Easy, Dex, hasty]"),
        ("[task Easy, Dex, Int]", "said_twice", "[task Easy, Dex]"),
        ("[task 2d6, Easy, Dex]", "dice_in_task", "[task Easy, Dex]"),
        ("[task Docking, up to 99 tries]", "too_many_tries", "[task Docking, up to 10 tries]"),
        ("[sheet Ana, UPP 7A98]", "bad_upp", "[sheet Ana, UPP 777777]"),
        ("[sheet Ana, Pilot]", "sheet_clause", "[sheet Ana, Pilot-1]"),
        ("[meter Air, sise 6]", "near_miss", "[meter Air, size 6]"),
        ("[scene Hold, deadline soon]", "bad_deadline", "[scene Hold, deadline 3 days]"),
        ("[undo 3, 4]", "one_number", "[undo 3] [undo 4]"),
        ("[house minimun time 3]", "unknown_house_rule", "[house minimum time 3]"),
    ],
)
def test_a_wrong_tag_comes_with_one_that_reads(text, cause, fix):
    assert slip(text) == (cause, fix)
    mended = read(fix)
    assert mended.orders and mended.orders == mended.tags


@pytest.mark.parametrize(
    "text",
    [
        *("[private] key", "key [/private]", "[privat] key [/private]", "[private] key [/privte]"),
        *("[private] key [private]", "[private: key]", "[private key", "[secret] key [/secret]", "[PM: key]"),
        *("<private> key </private>", "(private) key (/private)", "[prviate] key", "[tell Bo] key"),
        *(
            "[private] key [\\private]",
            "[truth Scan, total] key [/truht]",
            "[private][post] key [/private][/post]",
        ),
    ],
)
def test_a_broken_block_stops_the_whole_post(text):
    assert not read(f"I smile. {text} [roll 2d6]").blocks_sound


def test_blocks_part_the_text():
    reading = read(
        "I smile **[roll 1d6]**. [private]I lie. [roll 2d6][/private] "
        "[post]Hi[/post] [tell Bo]Run.[/tell] Bye."
    )
    assert (reading.prose, reading.private, reading.posted) == ("I smile. Bye.", "I lie.", "Hi")
    assert [order.block == "private" for order in reading.orders] == [False, True, False]


def test_backticks_do_not_turn_a_secret_into_prose():
    assert "key" not in read("`[private]key[/private]`").prose


@pytest.mark.parametrize(
    "tag",
    ["[undo 3]", "[set Door, Easy]", "[house check 3d6]", "[truth Scan, some]x[/truth]", "[share Hold]"],
)
def test_a_player_cannot_use_the_referees_tags(tag):
    assert slip(tag, referee=False)[0] == "referees_tag"


def test_the_limits_on_tags():
    assert len(read("[roll 1d6] " * limits.TAGS).orders) == limits.TAGS
    assert slip("[roll 1d6] " * (limits.TAGS + 1))[0] == "too_many_tags"
    assert slip(f"[roll 1d6 {'x' * limits.TAG_CHARACTERS}]")[0] == "tag_too_long"
