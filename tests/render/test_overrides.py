"""A game's own templates: used where they work, caught by `check` where not, and never a lost roll."""

import re
import shutil
from pathlib import Path

import pytest
from msgspec import structs

from pbem.daemon import preflight
from pbem.daemon.sample_game import sample_views
from pbem.game.views.players import View
from pbem.render.templates import OURS, template_name
from tests.support.table import ANN

LOOP = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
DOUBLING = "{% set n = namespace(s='x') %}{% for _ in range(60) %}{% set n.s = n.s ~ n.s %}{% endfor %}"
BROKEN = {
    "syntax": ("working.j2", "ok\n{% if %}", "line 2"),
    "unknown filter": ("working.j2", "{{ view | shout }}", "shout"),
    "unknown field": ("working.j2", "\n\n{{ view.charcter }}", "line 3 of working.j2"),
    "arithmetic": ("working.j2", "{{ view.result.total / 0 }}", "ZeroDivisionError"),
    "sandbox": ("working.j2", "{{ view.__class__.__mro__ }}", "SecurityError"),
    "missing include": ("working.j2", "{% include 'gone.j2' %}", "gone.j2"),
    "recursion": ("working.j2", "{% include 'working.j2' %}", "RecursionError"),
    "loop": ("working.j2", LOOP, "needs more than"),
    "doubling": ("working.j2", DOUBLING, "needs more than"),
    "padding": ("working.j2", "{{ 'x' | center(10 ** 10) }}", "needs more than"),
    "flood": ("working.j2", "{{ 'x' * 1000000 }}", "bytes"),
    "empty": ("working.j2", "", "nothing"),
    "subject alone": ("working.j2", ".subject A roll", "nothing"),
    "surrogate": ("working.j2", "{{ '%c' % 55296 }}", "Unicode"),
    "wrong bar": ("working.j2", ".bar positive one 0 0 Heat", "ValueError"),
    "not UTF-8": ("working.j2", "é".encode("latin-1"), "Unicode"),
    "layout": ("layout.txt", "{{ sections.nothing }}", "nothing"),
    "part of a layout": ("sections.html", "{{ 1 / 0 }}", "sections.html"),
}


@pytest.fixture
def own(campaign, tmp_path):
    def game_with(files, rules="traveller"):
        (folder := tmp_path / "own").mkdir(exist_ok=True)
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return campaign(rules, extra=f"templates = '{folder}'")

    return game_with


@pytest.mark.parametrize("kind", BROKEN)
def test_a_broken_one_is_caught_and_loses_no_roll(own, caplog, kind):
    name, text, cause = BROKEN[kind]
    game = own({name: text})
    for faces in ((3, 4), (5, 6)):
        result = game.dice(*faces).post(ANN, f"[task Difficult, Pilot-2, Dex 8, to roll {faces[0]}]").table
        assert (str(faces) in result.text, str(faces) in result.html) == (True, True)
    assert "run `pbem check`" in caplog.text
    (fault,) = preflight.faults(game.settings)
    assert (name in fault, cause in fault) == (True, True), fault


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("wroking.j2", "x", "rename it working.j2"),
        ("mail.toml", "x", "phrases/mail.toml"),
        ("phrases/own.toml", "restord = 'x'", "rename it restored"),
        ("phrases/own.toml", "restored = ", "TOML"),
        ("phrases/own.toml", "restored = 3", "in quotes"),
        ("phrases/own.toml", "restored = '{{ '", "line 1"),
        ("phrases/own.toml", "restored = '{{ who }}'", "no value who"),
        ("phrases/own.toml", "reply_key = '{{ key.upper(1) }}'", "TypeError"),
        ("phrases/own.toml", "private_subject = 'PRIVATE [x] {{ topics[0] }}'", "hold the key"),
        ("traveller/phrases/own.toml", "two_paces = '{{ who }}'", "no value who"),
        ("traveller/working.j2", "{{ r.nothing }}", "nothing"),
        ("traveller/wrods.j2", "x", "rename it traveller/words.j2"),
        ("layout.bbcode", "{{ 1 / 0 }}", "ZeroDivisionError"),
        ("chronicle/style.css", "x", "cannot be overridden"),
        ("board.j2", "{{ view.dials[9] }}", "line 1"),
    ],
)
def test_check_names_the_fault_and_its_mend(own, name, text, cause):
    (fault,) = preflight.faults(own({name: text}).settings)
    assert cause in fault


def test_a_missing_folder_is_a_fault(campaign):
    game = campaign(extra="templates = 'nowhere'")
    assert "no folder" in preflight.faults(game.settings)[0]
    assert game.post(ANN, "[roll 2d6]").table


def test_a_sound_one_is_used_as_an_editor_saves_it_and_text_stays_text(own):
    game = own(
        {
            "working.j2": "\ufeff{% set roll = view.working | default(view) %}\r\n"
            ".head {{ roll.label }} <i>\r\n\r\n{% include 'mine.j2' %}\r\n",
            "mine.j2": "Total {{ roll.result.total }}",
            "working.j2~": "{%",
            ".git/HEAD": "x",
            "phrases/own.toml": "reply_key = 'Schlüssel {{ key }} für {{ game.title }}'",
        }
    )
    result = game.dice(handful1=(3, 4)).post(ANN, '[roll 2d6 "{{ 7*7 }} <b>"]').table
    assert "{{ 7*7 }} <b> <i>\n\nTotal 7" in result.text
    assert "&lt;b&gt; &lt;i&gt;" in result.html
    assert any("für The Derelict" in mail.text for mail in game.welcomes)
    assert preflight.faults(game.settings) == []


@pytest.mark.parametrize("rules", ["traveller", "crs"])
def test_a_copy_of_the_built_in_ones_passes(own, tmp_path, rules):
    shutil.copytree(OURS, tmp_path / "own")
    assert preflight.faults(own({}, rules).settings) == []


def test_the_samples_hold_every_view_that_has_a_template(campaign):
    settings = campaign().settings
    games = [structs.replace(settings.games["derelict"], rules=rules) for rules in ("traveller", "crs")]
    sampled = {template_name(type(view)) for game in games for view in sample_views(settings, game)}

    def kinds(kind):
        return [kind, *(each for child in kind.__subclasses__() for each in kinds(child))]

    assert {name for name in map(template_name, kinds(View)) if (OURS / name).exists()} <= sampled


def test_the_examples_in_the_guide_work(own):
    guide = (Path(__file__).parents[2] / "docs/templates.md").read_text("utf-8")
    files = dict(re.findall(r"`templates/derelict/(\S+)`:\n\n```\w+\n(.*?)```", guide, re.DOTALL))
    game = own(files)
    assert (len(files), preflight.faults(game.settings)) == (2, [])
    assert "Captain's log, Ann" in game.post(ANN, "I look. [roll 2d6]").table.text
    assert all(f"`{path.name}`" in guide for path in OURS.iterdir() if path.is_file())
