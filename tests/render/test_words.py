"""Subjects and filters take their words from phrases, which a game can change."""

import pytest

from pbem.game.views.players import remark
from pbem.render.renderer import About, Renderer

ABOUT = About("derelict", "The Derelict", "traveller", "game@example.org", "Europe/London")


def text(renderer, view):
    return renderer.sections(view)[-1][-1].text


@pytest.mark.parametrize(
    ("topics", "shown"),
    [
        ([], "The Derelict"),
        (["a", "b", "c"], "a; b; c"),
        (["a", "b", "c", "d"], "a; b; c; ..."),
        (["x" * 130], "x" * 120),
    ],
)
def test_a_private_subject(topics, shown):
    subject = Renderer(ABOUT).line(remark("private_subject", topics=topics, key="KEY"))
    assert subject == f"PRIVATE [derelict] {shown} (KEY)"


@pytest.mark.parametrize(
    ("subject", "reply", "shown"),
    [
        ("", False, "The Derelict"),
        ("Dock", False, "The Derelict: Dock"),
        ("", True, "Re: The Derelict"),
        (".head\nDock", True, "Re: .head Dock"),
    ],
)
def test_a_subject_for_the_table(subject, reply, shown):
    assert Renderer(ABOUT).line(remark("table_subject", subject=subject, reply=reply)) == shown


def test_a_remark_among_the_facts_is_given_as_its_words():
    view = remark("set_aside", sender="Ann", reason=remark("one_try"))
    assert text(Renderer(ABOUT), view).endswith(
        '"pbem aside". While rounds run, a task is tried once a round, so this counts as one try.'
    )


@pytest.mark.parametrize(("cause", "end"), [("", "delivered."), ("550 gone", "delivered: 550 gone")])
def test_a_failed_delivery_reads_well_with_or_without_a_cause(cause, end):
    assert text(Renderer(ABOUT), remark("undelivered", recipient="Ann", cause=cause)).endswith(end)


def test_a_game_words_subjects_lists_dates_and_durations_its_own_way(tmp_path):
    (tmp_path / "phrases").mkdir()
    (tmp_path / "phrases" / "own.toml").write_text(
        "table_subject = 'AW: {{ subject }}'\n"
        "listed = '{{ names | join(\" und \") }}'\n"
        "when = '{{ day }}.{{ month }}. {{ time }}'\n"
        "duration = '{{ days }} Tage'\n"
    )
    away = remark("is_away", names=["Ann", "Bob"], until=1_815_000_000)
    deadline = remark("house_rule", rule="deadline", value=2 * 86400)
    ours, own = Renderer(ABOUT), Renderer(ABOUT, tmp_path)
    assert text(ours, away).startswith("Ann and Bob are away until Wed 7 Jul, 23:40 BST.")
    assert text(own, away).startswith("Ann und Bob are away until 7.7. 23:40.")
    assert text(own, deadline) == "House rule: a round lasts 2 Tage."
    assert own.line(remark("table_subject", subject="Dock", reply=True)) == "AW: Dock"
