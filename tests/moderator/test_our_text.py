"""Nothing that the daemon writes runs when it comes back, but a corrected tag does when it is copied."""

import re

import msgspec
import pytest
from msgspec.structs import replace

from tests.support.routes import QUOTINGS, as_html, labels
from tests.support.table import ANN, BOB, DAY, HOUR, REF

SCENES = {
    "traveller": ("[sheet Ana, player ann@example.org, UPP 7A9877, Pilot-1]", "[task Pilot, Dex, to dock]"),
    "crs": (
        "[sheet Ana, player ann@example.org, ability Hacker, asset Drone]"
        "[scene Reactor, deadline 3 days][meter Overload, size 6, TN 12, wins][post]Alarms.[/post]",
        "[task Overload, ability Hacker]",
    ),
}


def play_a_little(game, rules):
    setting, task = SCENES[rules]
    game.referee(setting)
    for text in (
        "[help]",
        "[status]",
        task,
        "[rol 2d6 luck] [roll 1d6]",
        "[roll 1d8]",
        "[roll 1d8]",
        "[privat] x",
    ):
        game.post(BOB if "rol" in text else ANN, text)
    for text in ("[help]", "[status]", "Some words for nobody.", "[undo 1]", "[undo 99]"):
        game.referee(text)
    game.post(REF, "The lights fail, one deck after another. [roll 1d4 decks]")
    game.wait(2.5 * DAY)


def standing(game):
    kept = ("characters", "tasks", "house", "people", "counters")
    return (
        game.log(),
        list(game.game.rulings),
        msgspec.json.encode([replace(game.scene, thread=None), *(getattr(game.game, name) for name in kept)]),
    )


@pytest.mark.parametrize("rules", SCENES)
@pytest.mark.parametrize("quoting", [*QUOTINGS, "pasted as HTML"])
def test_no_tag_in_our_mail_runs(campaign, rules, quoting):
    game = campaign(rules, extra="posts_per_hour = 1000")
    play_a_little(game, rules)
    game.referee("[end scene]" if rules == "crs" else "[status]")
    ours = [mail for mail in game.sent if "[" in mail.text]
    assert len(ours) >= 8
    before = standing(game)
    for mail in ours:
        game.wait(HOUR)
        sender = mail.recipients[-1]
        raw = game.write(sender, QUOTINGS.get(quoting, str)(mail.text), reply_to=mail)
        mails = game.deliver(raw if quoting in QUOTINGS else as_html(raw, mail.html))
        assert not re.search(r"played: [1-9]", mails.what), mail
        assert standing(game) == before, mail


@pytest.mark.parametrize("quoting", ["marked", "unmarked", "pasted"])
@pytest.mark.parametrize(
    "signature", ["", "\n\n-- \nAnn, of the free trader Beowulf, outbound", "\n\nFly casual"]
)
def test_corrected_tags_run_when_copied_and_take_the_pose_and_thread(campaign, quoting, signature):
    game = campaign()
    refused = game.post(
        ANN, f"I vault the rail and run for the lift. [rol 2d6 vault] [roll 1d6 run]{signature}"
    )
    correction = refused.to(ANN)
    assert len(refused) == 1 and not game.log()
    copied = "\n".join(re.findall(r"(?m)^\[.*\]$", correction.text))
    quote = QUOTINGS[quoting](correction.text)
    result = game.post(ANN, f"{copied}{signature}\n\n{quote}", reply_to=correction).table
    assert labels(game) == ["vault", "run"]
    assert result.subject == "Re: Turn 1" and result.message["in-reply-to"].encode() in refused.raw
    assert quoting == "pasted" or "I vault the rail" in result.text


def test_an_example_from_the_welcome_runs_when_typed_alone(campaign):
    game = campaign()
    assert game.reply(ANN, game.welcomes.to(ANN), "[roll 2d6+1 spot the ambush]").table
