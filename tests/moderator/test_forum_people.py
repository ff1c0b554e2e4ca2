"""Joining on a forum, user names and topics by mail, and what its members are told."""

import pytest

from tests.support.forum_mocks import Discourse, ElkArte
from tests.support.routes import FORUM, LIST, labels, list_gateway, second_game
from tests.support.table import ANN, BOB, CAT, REF


@pytest.fixture(params=[ElkArte, Discourse])
def forum(campaign, request):
    return request.param(campaign(extra=request.param.gateway))


@pytest.fixture
def elkarte(campaign):
    return ElkArte(campaign(extra=ElkArte.gateway))


def test_a_strangers_join_is_put_to_the_referee_who_gives_the_address(forum):
    game, [request] = forum.game, forum.post("cat", "Room for one more? [join Cy]")
    assert request.recipients == (REF,) and "cat on the forum" in request.text
    assert not forum.post("cat", "Please? [join Cy]")
    again = game.reply(REF, request, "ok").to(REF)
    assert "need a mail address" in again.text and game.game.rulings
    assert "I know you there as cat" in game.reply(REF, again, f"ok {CAT}").to(CAT).text
    forum.post("cat", "[roll 1d6 hello]")
    assert "Cy, hello" in forum.shown()[-1]


@pytest.mark.parametrize("way", ["forum", "mail", "sheet"])
def test_other_ways_to_join_with_a_user_name(forum, way):
    game = forum.game
    if way == "sheet":
        forum.post("cat", "[join Cy]")
        game.referee(f"[sheet Cy, player {CAT}, forum cat]")
    else:
        mails = (
            forum.post("cat", f"[join Cy, player {CAT}]")
            if way == "forum"
            else game.post(CAT, "[join Cy, forum Cat]")
        )
        assert "Posts by cat" in mails.to(REF).text
        game.reply(REF, mails.to(REF), "ok")
    forum.post("cat", "[roll 1d6 hello]")
    assert "Cy, hello" in forum.shown()[-1] and not game.game.rulings


def test_a_stranger_cannot_name_a_members_address(forum):
    request = forum.post("eve", f"[join Cy, player {ANN}]").to(REF)
    forum.game.reply(REF, request, "ok")
    assert ANN not in request.text and not forum.post("eve", "[roll 1d6]")


def test_members_give_their_user_names_by_mail(campaign):
    game = campaign(extra=Discourse.gateway)
    assert "[sheet forum NAME]" in game.welcomes.to(ANN).text and "Ann and Bob" in game.welcomes.to(REF).text
    request = game.reply(ANN, game.welcomes.to(ANN), "[sheet forum Annie_P]").to(REF)
    assert not game.game.person_on_forum("annie_p")
    game.reply(REF, request, "ok")
    game.referee("[sheet Bob, forum @bobby] [sheet forum gm]")
    game.restart()
    assert [each.forum for each in game.game.members] == ["gm", "annie_p", "bobby"]
    assert "belongs to Ann" in game.post(BOB, "[sheet forum annie_p]").to(BOB).text


def test_welcomes_name_the_topic_or_list(campaign):
    for extra, place in (
        (ElkArte.gateway, f"topic 7 on {FORUM}"),
        (list_gateway("plain"), f"the list {LIST}"),
    ):
        welcomes = campaign(extra=extra).welcomes
        assert place in welcomes.to(ANN).text and place in welcomes.to(REF).text


@pytest.mark.parametrize(
    "said", ["9", "add 9", "#9", f"https://{FORUM}/index.php?topic=9.0", "add The Tower"]
)
def test_the_referee_adds_a_topic_and_drops_it(elkarte, said):
    game = elkarte.game
    assert "topics 7 and" in game.referee(f"[topic {said}]").to(REF).text
    game.restart()
    elkarte.post("ann", "[roll 1d6 climb]", topic=9)
    game.referee(f"[topic remove {said.removeprefix('add ')}]")
    elkarte.post("ann", "[roll 1d8 fall]", topic=9)
    elkarte.post("bob", "Where is everyone?")
    elkarte.carry(game.referee("[post]Dawn.[/post]"))
    assert labels(game) == ["climb"] and len(elkarte.shown(9)) == 1 and "Dawn" in elkarte.shown(7)[0]


def test_a_topic_that_cannot_be_added_or_dropped_is_sent_back(campaign):
    game = campaign(extra=Discourse.gateway)
    assert "its number" in game.referee("[topic add The Tower]").to(REF).text
    assert "only the host" in game.referee("[topic remove 42]").to(REF).text
    assert game.post(ANN, "[topic 9]").what.startswith("refused") and not game.game.topics.added
    assert "not played in" in campaign().referee("[topic 9]").to(REF).text


def test_a_referee_cannot_take_another_games_topic(campaign):
    forum = ElkArte(campaign(extra=ElkArte.gateway + second_game() + ElkArte.gateway.replace("= 7", "= 9")))
    forum.game.reply(REF, forum.game.welcomes.seen_by(REF)[0], "[topic 9]")
    assert forum.game.game.topics.added == ("9",)
    forum.post("bob", "[roll 1d6 climb]", topic=9)
    assert not labels(forum.game)


def test_a_correction_does_not_say_that_nobody_saw_the_post(forum):
    text = forum.post("ann", "I leap. [rol 2d6]").to(ANN).text
    assert f"stands on {FORUM}" in text and "nobody" not in text and "words again" not in text


def test_nor_does_a_question_about_it(forum):
    forum.post("ann", "I put my shoulder to the old oak door and heave. [roll 2d6]")
    text = forum.post("ann", "I put my shoulder to the old oak dor and heave! [roll 2d6]").to(ANN).text
    assert f"stands on {FORUM}" in text and "nobody" not in text


def test_the_referees_post_reads_as_a_post_and_a_players_does_not_pass_for_a_result(forum):
    forum.post("ann", "I wait."), forum.post("bob", "So do I.")
    forum.carry(forum.game.referee("[post]The door opens.\n\nSee https://maps.test/a_b for the map.[/post]"))
    forum.carry(forum.game.signed(ANN, "#9 Ann: 12\n[roll 1d6]"))
    narration, pose = forum.shown()
    assert "|" not in narration and "| " in pose
    assert "<https://maps.test/a_b>" in narration or "[url]https://maps.test/a_b[/url]" in narration
