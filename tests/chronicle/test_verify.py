import copy
import json

import msgspec
import pytest

from pbem.chronicle import audit
from pbem.chronicle.rolls_file import RollsFile
from pbem.cli import main
from tests.chronicle.played import export, fixed
from tests.support.table import ANN, BOB


@pytest.fixture
def verify(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)  # where there is no config

    def run(content):
        path = tmp_path / "checked.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        capsys.readouterr()
        return main(["verify", str(path)]), "".join(capsys.readouterr())

    return run


def caught(ledger):
    try:
        return any(audit.faults(msgspec.convert(ledger, RollsFile)))
    except msgspec.ValidationError:
        return True


def others(value):
    """Copies of a JSON value with one thing in it changed or removed, each with the path to that."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            for path, other in others(value[key]):
                changed = copy.copy(value)
                changed[key] = other
                yield (key, *path), changed
            changed = copy.copy(value)
            del changed[key]
            yield (key,) if changed or isinstance(value, dict) else (), changed  # an empty list is as none
    elif isinstance(value, bool):
        yield (), not value
    elif isinstance(value, str):
        yield (), value[:-1] + ("0" if value[-1] != "0" else "1")
    else:
        yield from (((), value + 1), ((), value - 1))


def test_real_campaigns_verify(exported, verify):
    game, ledger, _ = exported
    status, said = verify(ledger)
    assert status == 0, said
    mailed = "".join(mail.text for mail in game.sent.seen_by(ANN))
    for seed in ledger["seeds"]:
        for word in (seed["hash"], seed["tally"]) if "seed" in seed else (seed["hash"],):
            assert word in said
            assert word in mailed
    marks = {key for roll in ledger["rolls"] for key in roll}
    own = (
        {"counts", "other_dice"} if game.game.rules == "crs" else {"mishap", "time_dice", "formula", "under"}
    )
    assert marks >= {"amended", "undone", "granted", *own}
    assert ("Not checked yet: the dice of #11, #12." in said) == (game.game.rules == "traveller")


def test_the_rolls_are_those_of_the_public_log(exported):
    game, ledger, _ = exported
    log = [record for record in json.loads(json.dumps(game.log(public=True))) if "id" in record]
    assert [
        {key: roll[key] for key in record} for roll, record in zip(ledger["rolls"], log, strict=True)
    ] == log


def test_a_change_to_any_field_is_caught_unless_it_is_the_referees_word(exported):
    _, ledger, _ = exported
    missed, tried = set(), 0
    for path, changed in others(ledger):
        tried += 1
        if not caught(changed):
            missed.add(path)
    assert tried > 300
    for part, n, *field in missed:
        assert part == "rolls", (part, n, field)
        roll = ledger["rolls"][n]
        allowed = [["target"], ["undone"], ["amended"], ["meter"], ["meter", "name"], ["meter", "value"]]
        if roll.get("counts") is False and roll["outcome"] == "failure":
            allowed.append(["counts"])
        if roll["kind"] == "roll" and not ledger["seeds"][roll["seed"] - 1].get("seed"):
            allowed.append(["other_dice", 0])  # nothing follows from a dropped die, so only the seed shows it
        if roll["kind"] == "roll":
            allowed.append(["other_dice"])  # earlier files give no dropped dice
        assert field in allowed, (roll, field)


def test_better_dice_with_sums_to_match_are_caught_once_the_seed_is_out(exported, verify):
    _, ledger, _ = exported
    for n, roll in enumerate(ledger["rolls"]):
        if roll.get("dice") and "seed" in ledger["seeds"][roll["seed"] - 1]:
            forged = copy.deepcopy(ledger)
            step = -1 if roll["dice"][0] > 1 else 1
            forged["rolls"][n]["dice"][0] += step
            forged["rolls"][n]["total"] += step
            status, said = verify(forged)
            assert (status, said.count("WRONG")) == (1, 1)
            assert f"WRONG #{roll['id']} " in said
            assert f"dice should be {tuple(roll['dice'])}" in said


def test_a_roll_dropped_added_reordered_or_moved_is_caught_though_the_count_is_mended(exported):
    _, ledger, _ = exported
    rolls = ledger["rolls"]
    for n, roll in enumerate(rolls):
        elsewhere = next(each for each in rolls if each["declaration"] != roll["declaration"])
        forgeries = [
            rolls[:n] + rolls[n + 1 :],
            [*rolls[: n + 1], roll | {"id": "99"}, *rolls[n + 1 :]],
            [*rolls[:n], roll | {"declaration": elsewhere["declaration"]}, *rolls[n + 1 :]],
        ]
        if n:
            forgeries.append([*rolls[: n - 1], roll, rolls[n - 1], *rolls[n + 1 :]])
        for forged in forgeries:
            seeds = [
                seed | {"rolls": sum(each["seed"] == seed["number"] for each in forged)}
                for seed in ledger["seeds"]
            ]
            assert caught(ledger | {"rolls": forged, "seeds": seeds})


def test_a_seed_dropped_with_its_rolls_is_caught(exported):
    _, ledger, _ = exported
    for seed in ledger["seeds"]:
        seeds = [each for each in ledger["seeds"] if each is not seed]
        rolls = [each for each in ledger["rolls"] if each["seed"] != seed["number"]]
        assert caught(ledger | {"seeds": seeds, "rolls": rolls})


@pytest.mark.parametrize(
    "house", ['"minimum time 3", "check dice 3"', '"determination task", "roll mishaps", "minimum time 0"']
)
def test_many_rolls_verify_under_house_rules(campaign, verify, tmp_path, house):
    game = campaign(extra=f"posts_per_hour = 1000\nhouse = [{house}]\n", prepare=fixed)
    game.referee("[sheet Ana, player ann@example.org, UPP 7C9877, Pilot-4]")
    for n in range(12):
        level = ("Easy", "Difficult", "Staggering")[n % 3]
        game.post(
            ANN, f"[task {level}, Pilot, Dex, 5 sec, hasty, to pass buoy {n}] [determination] [check Str]"
        )
        game.post(BOB, f"[roll 3d{n + 2}kl2-2d6kh1+d1 mail bob@example.org | {n}]")
    for id in [*game.game.mishap_offers]:
        game.referee(f"[mishap {id}]")
    game.referee("[reveal]")
    ledger, _ = export(game, tmp_path / "site")
    assert len(ledger["rolls"]) == len(game.log()) >= 36  # a success allows no determination
    assert "bob@" not in json.dumps(ledger)
    status, said = verify(ledger)
    assert (status, f"{len(game.log())} rolls redone" in said) == (0, True), said


@pytest.mark.parametrize(
    "content",
    [b"", b"[]", b"{}", b"<html>", b"\xff\xfe{", b'{"format":2}', b'{"x":' + b"[" * 100_000],
    ids=lambda content: repr(content[:12]),
)
def test_a_malformed_file_is_a_sentence(verify, content):
    status, said = verify(content)
    assert status == 1
    assert "is not a sound rolls.json" in said
    assert said.count("\n") == 1


def test_a_missing_file_is_wrong_usage_and_no_verdict(tmp_path, capsys):
    assert main(["verify", str(tmp_path / "rolls.json")]) == 2
    assert "Cannot read" in capsys.readouterr().err


def test_odd_values_are_faults_and_never_crashes(exported, verify):
    _, ledger, _ = exported
    odd = (
        None,
        0,
        -1,
        10**30,
        1e308,
        "9999999d9999999",
        "1d0",
        "\x1b[2J",
        [],
        [1] * 900,
        {"dice": [1], "hits": 0},
    )
    for roll in ledger["rolls"][:2]:
        for key in roll:
            for value in odd:
                status, said = verify(ledger | {"rolls": [roll | {key: value}]})
                assert (status, "bug in pbem" in said, "\x1b" in said) == (1, False, False), (key, value)


def test_a_file_saved_by_an_editor_verifies(exported, verify):
    text = json.dumps(exported[1], indent=2, sort_keys=True).replace("\n", "\r\n")
    assert verify(text.encode("utf-8-sig"))[0] == 0


def test_picked_team_rolls_and_amendments_after_publication_verify(campaign, verify, tmp_path):
    game = campaign("crs", extra='house = ["team picks"]\n')
    game.referee(
        "[sheet Fin, player ann@example.org, asset Drone] [sheet Gus, player bob@example.org]\n"
        "[scene Hull] [meter Weld, size 20, TN 5] [meter Air, size 20, TN 5]"
    )
    game.post(ANN, "[task Weld, asset Drone, with Gus]")
    game.post(BOB, "[task Weld]")
    game.referee("[rule 1, ok] [rule 2, ok]")
    steps = ("[reveal]", "[pick Gus]", "[rule 2, action +3, also Air]", "[rule 1, no asset]", "[undo 2]")
    seen = []
    for step in steps:
        game.referee(step)
        ledger, _ = export(game, tmp_path / "site")
        status, said = verify(ledger)
        assert (status, "2 rolls redone" in said) == (0, True), (step, said)
        assert ledger["rolls"] not in seen, step
        seen.append(ledger["rolls"])
