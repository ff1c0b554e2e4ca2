"""A result reaches the list or forum, or else the table gets it by mail and the referee hears why."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pbem.moderator import outbox, timers
from pbem.transport.refusals import Refusal
from tests.support.forum_mocks import Discourse, ElkArte
from tests.support.routes import FORUM, LIST, changed, labels, list_gateway, through_list
from tests.support.table import ANN, BOB, DAY, GAME, HOUR, MINUTE, REF, Campaign

SCENE = "[scene Breach] [meter Patch, 2/6, Easy, wins] [meter Vote, balance 7, Easy, Crew vs Guild]"


def by_mail(mails, words):
    """Who got these words directly, once each."""
    return sorted(
        each for mail in mails if words in mail.text for each in mail.recipients if "example" in each
    )


def cause(mails):
    [notice] = [mail for mail in mails if "did not reach" in mail.subject]
    assert notice.recipients == (REF,)
    return notice.text


@pytest.fixture
def elkarte(campaign):
    return ElkArte(campaign(extra=ElkArte.gateway))


@pytest.fixture
def discourse(campaign):
    return Discourse(campaign(extra=Discourse.gateway))


@pytest.fixture(params=[ElkArte, Discourse])
def forum(campaign, request):
    return request.param(campaign(extra=request.param.gateway))


def roll_on_list(game, label="wade"):
    return game.deliver(through_list("plain", game.write(ANN, f"[roll 1d6 {label}]", to=LIST))).table


def test_a_post_that_never_comes_back_is_mailed_once(campaign):
    game = campaign(extra=list_gateway("plain"))
    roll_on_list(game), roll_on_list(game, "swim")
    assert not game.wait(10 * MINUTE)
    game.restart()
    mails = game.wait(HOUR)
    assert by_mail(mails, "wade") == by_mail(mails, "swim") == [ANN, BOB, REF]
    assert "subscribed" in cause(mails) and not game.wait(HOUR) and len(game.log()) == 2


@pytest.mark.parametrize("id", [{}, {"Message_ID": "<replaced@provider.test>"}])
def test_a_post_that_comes_back_is_not_mailed(campaign, id):
    game = campaign(extra=list_gateway("plain"))
    roll_on_list(game, "lost")
    assert not game.deliver(changed(through_list("plain", roll_on_list(game).raw), **id))
    mails = game.wait(HOUR)
    assert by_mail(mails, "lost") == [ANN, BOB, REF] and not by_mail(mails, "wade")


def test_an_old_post_that_comes_back_vouches_for_no_other(campaign):
    game = campaign(extra=list_gateway("plain"))
    roll_on_list(game)
    game.deliver(through_list("plain", game.write(GAME, "#9 Bob: 5", to=LIST)))
    assert by_mail(game.wait(HOUR), "wade")


def test_a_copy_that_did_not_come_through_the_list_is_no_echo(campaign):
    game = campaign(extra=list_gateway("plain"))
    game.deliver(roll_on_list(game).raw)
    assert by_mail(game.wait(HOUR), "wade")


def test_the_wait_begins_when_the_post_has_left(campaign, monkeypatch):

    game, attempted = campaign(extra=list_gateway("plain")), outbox.attempted
    later = {LIST: Refusal(450, "4.2.1 later", permanent=False)}
    monkeypatch.setattr(outbox, "attempted", lambda *first: attempted(*first[:3], later))
    result = roll_on_list(game)
    assert not by_mail(game.wait(HOUR), "wade")
    monkeypatch.undo()
    assert not by_mail(game.wait(20 * MINUTE) + game.wait(20 * MINUTE), "wade")
    game.deliver(through_list("plain", result.raw))
    assert not game.wait(HOUR)


def test_no_echo_is_awaited_where_the_host_says_or_gmail_hides_it(campaign):
    game = campaign(extra=list_gateway("plain").replace(" }", ", echo = false }"))
    roll_on_list(game)
    assert not game.wait(HOUR)
    config = game.config.read_text().replace(", echo = false", "")
    game.config.write_text(config.replace("imaps://127.0.0.1:1", "imaps://imap.gmail.com"))
    game.restart()
    roll_on_list(game, "swim")
    assert not game.wait(HOUR)


def test_a_roll_a_ruling_a_referees_post_and_a_round(forum):
    game = forum.game
    forum.post("ann", "I look about. [roll 1d6 glance]")
    request = forum.post("bob", "I ease her in. [task Pilot-2, Dex 8, to dock]").to(REF)
    forum.carry(game.reply(REF, request, "Difficult"))
    forum.post("ann", "I wait and see.")
    forum.carry(game.referee(f"[post]The hull groans.[/post] {SCENE}"))
    forum.post("ann", "I hold still. [pass]"), forum.post("bob", "So do I. [pass]")
    shown = "\n".join(forum.shown()).replace("\\", "")
    assert re.search(r"(?s)glance.*Difficult.*The hull groans.*round 1.*round 2", shown)
    assert "██░░░░ Patch" in shown and "░░░│░░░ Vote" in shown
    assert not forum.refused and not by_mail(game.sent + game.wait(HOUR), "hull groans")


def test_narration_before_the_forums_first_mail_is_posted_when_it_can_be(forum):
    mails = forum.carry(forum.game.referee("[post]Dawn breaks over the marsh.[/post]"))
    assert by_mail(mails, "Dawn breaks") == [ANN, BOB, REF] and "not yet mailed" in cause(mails)
    forum.game.restart()
    assert not by_mail(forum.post("eve", "Nice game!"), "Dawn breaks")
    forum.post("ann", "[roll 1d6 wake]")
    assert ["Dawn breaks" in post for post in forum.shown()] == [True, False] and not forum.refused


def test_a_key_is_used_once_and_what_finds_none_shares_the_next(elkarte):
    game, first = elkarte.game, elkarte.notice("ann", "[roll 1d6 first]")
    elkarte.carry(game.deliver(first))
    game.deliver(first)
    mails = elkarte.carry(game.referee("[post]One.[/post]")) + elkarte.carry(
        game.referee("[post]Two.[/post]")
    )
    assert by_mail(mails, "One.") == by_mail(mails, "Two.") == [ANN, BOB, REF] and "once" in cause(mails)
    elkarte.post("bob", "[roll 1d6 second]")
    [_, merged] = elkarte.shown()
    assert re.search(r"(?s)One\..*Two\..*second", merged) and not elkarte.refused


def test_a_long_post_takes_a_key_for_each_part(elkarte):
    elkarte.post("ann", "Go on.")
    elkarte.carry(elkarte.game.referee(f"[post]{'far ' * 7000}end[/post]"))
    for n in range(3):
        elkarte.post("bob", f"And then {n}?")
    assert " ".join(elkarte.shown()).split().count("far") == 7000 and not elkarte.refused


def test_a_forged_mail_gives_no_key_once_the_forum_has_signed(elkarte):
    elkarte.post("ann", "Go on.")
    elkarte.game.deliver(changed(elkarte.notice("eve", "Hi."), Message_ID=f"<{'0' * 32}-m1@{FORUM}>"))
    elkarte.carry(elkarte.game.referee("[post]Dawn.[/post]"))
    assert len(elkarte.shown()) == 1 and not elkarte.refused


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(["roll", "chat", "narrate", "mail", "ooc"]), max_size=10))
def test_everything_is_posted_once_and_in_order(tmp_path_factory, moves):
    forum = ElkArte(Campaign(tmp_path_factory.mktemp("game"), extra=ElkArte.gateway))
    game, expected = forum.game, []
    for n, move in enumerate(moves):
        if move == "narrate":
            forum.carry(game.referee(f"[post]mark{n}[/post]"))
        elif move == "mail":
            forum.carry(game.signed(BOB, f"[roll 1d{n + 2} mark{n}]"))
        else:
            text = f"Chat {n}." if move == "chat" else f"[roll 1d{n + 2} mark{n}]"
            forum.post("ann", text, topic=8 if move == "ooc" else 7)
        expected += [f"mark{n}"] * (move not in ("chat", "ooc"))
    forum.post("bob", "The end.")
    game.close()
    assert list(dict.fromkeys(re.findall(r"mark\d+", " ".join(forum.shown())))) == expected
    assert not forum.refused and not forum.shown(8)


def test_a_result_keeps_its_lines_when_the_forum_reflows(elkarte):
    elkarte.post("ann", "[roll 1d6 one] [roll 1d8 two]", group_mode=False)
    assert [line[:3] for line in elkarte.shown()[0].split("\n") if line] == ["[b]", "1d6", "[b]", "1d8"]


def test_a_personal_message_is_private_and_its_key_is_never_used(elkarte):
    mails = elkarte.post("ann", "I pocket it. [roll 1d6]", topic=None)
    assert {mail.recipients for mail in mails} == {(ANN,), (REF,)} and "personal message" not in str(mails)
    elkarte.carry(elkarte.game.referee("[post]Dawn.[/post]"))
    assert not elkarte.refused


def test_another_topic_neither_rolls_nor_draws_the_referees_post(elkarte):
    elkarte.post("ann", "I knock.")
    assert "topic" in elkarte.post("bob", "Write [roll 2d6] to roll.", topic=8).what
    elkarte.carry(elkarte.game.referee("[post]Dawn.[/post]"))
    assert not labels(elkarte.game) and len(elkarte.shown(7)) == 1 and not elkarte.shown(8)


def test_each_of_several_topics_gets_its_own_results(campaign):
    forum = ElkArte(campaign(extra=ElkArte.gateway.replace("= 7", "= [7, 9]")))
    request = forum.post("ann", "[task Pilot-1, Dex 7, to dock]").to(REF)
    forum.post("bob", "[roll 1d6 climb]", topic=9)
    forum.carry(forum.game.reply(REF, request, "Difficult"))
    assert "dock" in forum.shown(7)[0] and "climb" in forum.shown(9)[0] and not forum.refused


def test_with_reply_by_mail_off_results_go_to_the_table_at_once(discourse):
    discourse.reply_by_mail = False
    mails = discourse.post("ann", "[roll 1d6 first]") + discourse.post("bob", "[roll 1d6 second]")
    assert by_mail(mails, "first") == by_mail(mails, "second") == [ANN, BOB, REF]
    assert "reply by mail is off" in cause(mails) and not discourse.refused
    discourse.reply_by_mail = True
    discourse.post("ann", "[roll 1d6 third]")
    assert "first" not in discourse.shown()[0]


def test_a_rejected_result_goes_to_the_table_at_once(discourse):
    discourse.closed = True
    mails = discourse.post("ann", "[roll 1d6 knock]")
    assert by_mail(mails, "knock") == [ANN, BOB, REF] and "closed" in cause(mails)
    assert not discourse.game.wait(HOUR)


def test_a_forum_is_waited_for_once_it_has_echoed(discourse):
    game = discourse.game
    discourse.post("ann", "[roll 1d6 first]")
    assert not game.wait(HOUR)
    discourse.echoes = True
    discourse.post("ann", "[roll 1d6 second]")
    assert not game.wait(DAY)  # nor is the game's account a stranger in the digest
    discourse.deaf = True
    discourse.post("ann", "[roll 1d6 third]")
    mails = game.wait(HOUR)
    assert by_mail(mails, "third") == [ANN, BOB, REF] and "closed" in cause(mails)


def test_redmine_takes_a_post_before_its_first_mail_and_one_that_came_directly(campaign):
    keys = f'kind = "redmine", domain = "{FORUM}", address = "in@{FORUM}", topic = 7'
    game = campaign(extra=f"gateway = {{ {keys} }}\n")
    for mails in (game.referee("[post]Dawn.[/post]"), game.signed(ANN, "[roll 1d6]")):
        assert mails.table.recipients == (f"in@{FORUM}",) and "[msg7]" in mails.table.subject


def test_an_awaited_post_does_not_stop_rounds_from_catching_up_after_a_restore(discourse):
    game = discourse.game
    game.referee(SCENE)
    discourse.post("ann", "[pass]")
    with game.store.transaction():
        timers.catch_up(game.mailbox.games[0], game.now + 4 * DAY)
    assert game.scene.round == 2
