"""Every example in the guides is played, each in a game that is ready for it."""

import re
from pathlib import Path

import pytest

from tests.support.table import ANN, BOB, REF

DOCS = Path(__file__).parents[2] / "docs"
_FENCE = re.compile(r"(?ms)^```(answers )?(traveller|crs)\n(.*?)^```")


def examples(page, answers=False):
    """What follows two spaces is a comment."""
    return [
        pytest.param(rules, example, id=example)
        for plain, rules, lines in _FENCE.findall((DOCS / page).read_text())
        for example in (line.partition("  ")[0] for line in lines.splitlines())
        if bool(plain) == answers
    ]


def traveller(game):
    game.referee(
        f"[sheet Ana, player {ANN}, UPP 7A9877, Engineering-2, Pilot-0, Streetwise-1, Sensors-1, JOT-1]"
        f"[sheet Bo, player {BOB}, Dex 8] [sheet Voss, NPC, Int 7, Admin-1]"
        "[set Docking, Difficult, Pilot, Dex] [set Scan, Average, Sensors, Int, uncertain]"
    )
    game.dice(1, 2).post(ANN, "[task Formidable, Engineering, Edu]")


def crs(game):
    game.referee(
        f"[sheet Fin, player {ANN}, ability Hacker, asset Drone] [sheet Gus, player {BOB}, asset Torch]"
        "[scene Reactor] [meter Overload, size 9, TN 12, wins] [meter Damage, 2/6, negative, TN 14]"
    )


@pytest.fixture
def ready(campaign):
    def make(rules):
        game = campaign(rules)
        {"traveller": traveller, "crs": crs}[rules](game)
        return game

    return make


def assert_played(mails):
    assert mails and not mails.what.startswith("refused"), mails
    assert not any("went to nobody" in mail.subject for mail in mails), mails


@pytest.mark.parametrize(("rules", "example"), examples("players.md") + examples("tags.md"))
def test_the_players_guide(ready, rules, example):
    game = ready(rules)
    assert_played(game.post(ANN, example, subject="Turn 2"))


@pytest.mark.parametrize(("rules", "example"), examples("referee.md"))
def test_the_referees_guide(ready, rules, example):
    game = ready(rules)
    if "refresh" in example:
        game.reply(REF, game.dice(1, 1).post(ANN, "[task Overload, asset Drone]").to(REF), "ok")
    mails = game.referee(example)
    assert_played(mails)


@pytest.mark.parametrize(("rules", "answer"), examples("referee.md", answers=True))
def test_the_referees_plain_words(ready, rules, answer):
    game = ready(rules)
    task = "[task Pilot, Dex]" if rules == "traveller" else "[task Overload, ability Hacker, asset Drone]"
    assert_played(game.reply(REF, game.post(ANN, task).to(REF), answer))
    assert not game.game.rulings


def test_the_players_guide_fits_one_screen():
    assert len((DOCS / "players.md").read_text().splitlines()) <= 30


def test_every_link_leads_to_a_page_and_heading():
    for page in (*DOCS.glob("*.md"), DOCS.parent / "README.md"):
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text())
                assert anchor in {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}
