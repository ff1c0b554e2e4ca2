"""pbem init --from and pbem try, on one saved post."""

import pytest

from pbem.settings.load import load_settings
from tests.support.forum_mocks import Discourse, ElkArte
from tests.support.routes import FORUM, LIST, changed, from_board, from_discourse, through_list
from tests.support.table import ANN, GAME, REF

INIT = ("init", "--from", "post.eml", "--address", GAME, "--provider", "fastmail", "--referee", REF)
ON_SYMPA = {"List_Help": "<mailto:sympa@lists.test?subject=HELP>"}


def on_list(game, software, **headers):
    return changed(through_list(software, game.write(ANN, "[roll 1d6]", to=LIST)), **headers)


def on_redmine(game, sender="forum"):
    headers = {"X_Redmine_Topic_Id": "7", "X_Redmine_Sender": "ann", "Auto_Submitted": "auto-generated"}
    return game.write(f"Ann <{sender}@{FORUM}>", "[roll 1d6]", **headers)


POSTS = {
    "mailman": lambda game: on_list(game, "mailman3"),
    "googlegroups": lambda game: on_list(game, "googlegroups"),
    "sympa": lambda game: on_list(game, "plain", **ON_SYMPA),
    "list": lambda game: on_list(game, "plain"),
    "discourse": lambda game: from_discourse(game, "ann", "[roll 1d6]"),
    "elkarte": lambda game: ElkArte(game).notice("ann", "[roll 1d6]"),
    "redmine": on_redmine,
    "forum": lambda game: changed(from_board(game, "ann", "[roll 1d6]"), Reply_To=f"in@{FORUM}"),
}


@pytest.fixture
def save(tmp_path):
    return (tmp_path / "post.eml").write_bytes


@pytest.mark.parametrize("kind", POSTS)
def test_the_gateway_that_init_writes_plays_the_post(campaign, pbem, tmp_path, save, kind):
    save(POSTS[kind](campaign()))
    assert pbem(*INIT, "--player", f"Ann <{ANN}>", "--config", "new.toml")[0] == 0
    assert load_settings(tmp_path / "new.toml").games["game"].gateway.kind == kind
    out = pbem("try", "post.eml", "--config", "new.toml")[1]
    assert "public post" in out and "who is Ann (player)" in out
    assert f"To: {out.partition('reply address: ')[2].split()[0].rstrip(',')}\n" in out


def test_user_names_are_given_after_the_address(campaign, pbem, tmp_path, save):
    save(POSTS["discourse"](campaign()))
    pbem(*INIT, "--player", "Cy <cy@example.org> @Old Cy", "--player", ANN, "--config", "new.toml")
    assert [each.forum for each in load_settings(tmp_path / "new.toml").games["game"].players] == [
        "old cy",
        "ann",
    ]


def test_a_posting_address_that_the_post_does_not_show_is_asked_for(campaign, pbem, tmp_path, save):
    save(on_redmine(campaign(), "noreply"))
    status, _, err = pbem(*INIT, "--config", "new.toml")
    assert (status, "--post-to" in err) == (2, True)
    assert pbem(*INIT, "--config", "new.toml", typed=f"in@{FORUM}\n")[0] == 0
    assert load_settings(tmp_path / "new.toml").games["game"].gateway.address == f"in@{FORUM}"


def test_a_config_that_is_there_is_kept_and_the_line_shown(campaign, pbem, save):
    game = campaign()
    save(POSTS["discourse"](game))
    before = game.config.read_text()
    status, _, err = pbem(*INIT, "--config", game.config)
    assert (status, game.config.read_text()) == (2, before) and Discourse.gateway.strip() in err


def test_a_mail_that_is_no_post_in_a_topic_writes_nothing(campaign, pbem, tmp_path, save):
    game = campaign()
    private = (
        from_discourse(game, "ann", "Psst.", pm=True),
        ElkArte(game).notice("ann", "Psst.", topic=None),
    )
    for raw in (b"", b"\xff\x00", game.write(ANN, "Hello."), *private):
        save(raw)
        status, _, err = pbem(*INIT, "--config", "new.toml")
        assert (status, "post.eml" in err, (tmp_path / "new.toml").exists()) == (2, True, False)


@pytest.mark.parametrize("seen", [False, True])
@pytest.mark.parametrize(
    ("user", "topic", "said"),
    [
        ("eve", 7, 'eve, who is not on the roster; a member needs forum = "eve"'),
        ("ann", 8, '8, "The Crypt OOC", which is not the game\'s (7)'),
        ("ref", 7, f"none: not signed by {FORUM}; a referee's tags need proof"),
    ],
)
def test_try_says_why_a_post_is_not_played(campaign, pbem, save, user, topic, said, seen):
    forum = ElkArte(campaign(extra=ElkArte.gateway))
    save(raw := forum.notice(user, "[roll 1d6]", topic=topic))
    if seen:
        forum.game.deliver(raw)
    out = pbem("try", "post.eml", "--config", forum.game.config)[1]
    assert said in out and f"elkarte at {FORUM}" in out and "Auto-Submitted" not in out


def test_try_names_a_gateway_that_the_config_lacks(campaign, pbem, save):
    game = campaign()
    save(on_list(game, "mailman3"))
    assert "looks like mailman at crypt.lists.test" in pbem("try", "post.eml", "--config", game.config)[1]
