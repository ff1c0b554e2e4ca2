"""Each topic that a welcome offers has a text, and the tags to copy in it can be read."""

import re

import pytest

from tests.docs.test_guides import crs, traveller
from tests.support.table import ANN, BOB, CAT, REF

TOPICS = {
    ANN: ["posts", "dice", "tasks", "secrets", "sheet", "rounds", "game"],
    REF: ["posts", "rulings", "sheets", "tasks", "scenes", "split", "seats", "game"],
}


def send(game, sender, text):
    return game.reply(sender, game.welcomes.to(sender), text)


@pytest.mark.parametrize("sender", TOPICS)
@pytest.mark.parametrize("rules", ["traveller", "crs"])
def test_the_welcome_teaches_three_things_and_names_every_topic(campaign, rules, sender):
    game = campaign(rules)
    welcome = game.welcomes.to(sender).text
    assert re.findall(r"(?m)^\d\.", welcome) == ["1.", "2.", "3."] and len(welcome.split()) < 260
    assert (
        re.findall(
            r"\w+", re.search(r"\[help (.*)", welcome)[1].replace("or the same with", "").replace(" or ", " ")
        )
        == TOPICS[sender]
    )
    texts = {send(game, sender, f"[help {topic}]").to(sender).text for topic in TOPICS[sender]}
    assert len(texts) == len(TOPICS[sender]) and all(len(text) > 250 for text in texts)


def cases(rules, sender, topics):
    return [(rules, sender, topic) for topic in topics]


@pytest.mark.parametrize(
    ("rules", "sender", "topic"),
    [
        *cases("traveller", ANN, ["dice", "tasks", "secrets", "sheet", "game"]),
        *cases("crs", ANN, ["tasks", "rounds"]),
        *cases("traveller", REF, [topic for topic in TOPICS[REF] if topic != "sheets"]),
        *cases("crs", REF, ["tasks", "scenes"]),
    ],
)
def test_a_topics_tags_play_in_their_order(campaign, rules, sender, topic):
    game = campaign(rules, players=(ANN, BOB, CAT))
    {"traveller": traveller, "crs": crs}[rules](game)
    game.referee(f"[sheet Cy, player {CAT}]" if sender == REF else "[status]")
    tags = re.findall(r"(?m)^\[.*\]$", send(game, sender, f"[help {topic}]").to(sender).text)
    assert tags
    for tag in tags:
        if "Repairs" in tag:
            game.referee("[meter Repairs, size 6, Easy]")
        if tag.startswith("[task"):
            game.dice(1, 2).referee("[next round]" if game.scene.round else "[status]")
        mails = send(game, sender, tag)
        assert mails and not mails.what.startswith("refused"), (tag, mails)


@pytest.mark.parametrize("tag", ["[help meter]", "[Help Scenes.]", "[help with meters]", "[help: turns]"])
def test_other_words_lead_to_a_topic(campaign, tag):
    assert "Help: scenes" in send(campaign(), REF, tag).to(REF).subject


def test_an_unknown_topic_brings_the_list(campaign):
    text = send(campaign(), ANN, "[help llamas]").to(ANN).text
    assert 'no help on "llamas"' in text and "[help posts]" in text
