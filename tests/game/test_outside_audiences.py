"""Whatever happens outside someone's audiences changes no byte of their mail, status or history.

A random game is played twice: whole, and without the steps that one person has no part in.
"""

import random
from contextlib import closing

import pytest

from tests.support.party import SHEETS
from tests.support.table import ANN, BOB, CAT, DAN, HOUR, MINUTE, REF, START, Campaign

LOU = "lou@example.org"
SEATS = f'readers = ["Lou <{LOU}>"]\nco_referees = ["Dan <{DAN}>"]\nposts_per_hour = 1000\n'
CAST = {ANN: "Ana", BOB: "Bo", CAT: "Cy"}
WORDS = "dust lamp hatch crate rope signal ember glass wire frost anchor ledger valve shadow".split()  # noqa: SIM905
ROLLS = ("", "[roll 2d6]", "[roll 1d20 luck]", "[check Dex]")


def script(chance):
    """Steps: who may know of each, its sender, its text, and the subject of the mail that it answers."""
    sides = {name: chance.sample(sorted(CAST), chance.choice((1, 2))) for name in ("Vault", "Attic")}
    pairs = {f"pair{n}": pair for n, pair in enumerate(([ANN, BOB], [ANN, CAT], [BOB, CAT]))}

    def words():
        return " ".join(chance.choices(WORDS, k=9)) + "."

    def named(people, joint=" and "):
        return joint.join(CAST[each] for each in people)

    yield None, REF, "[meter Hull, size 90, Easy]", ""
    for name, people in sides.items():
        yield people, REF, f"[scene {name}, for {named(people)}] [meter {name}door, size 9, Easy, wins]", ""
    for name, people in pairs.items():
        yield people, DAN, f"[tell {named(people)}]{name} {words()}[/tell]", ""
    for _ in range(45):
        player, referee, roll = chance.choice(sorted(CAST)), chance.choice((REF, DAN)), chance.choice(ROLLS)
        side, pair = chance.choice(sorted(sides)), chance.choice(sorted(pairs))
        member = chance.choice(sides[side])
        yield chance.choice(
            (
                (None, player, f"{words()} {roll}", "The Derelict"),
                (None, player, f"{words()} [task Hull, Dex]", "The Derelict"),
                (None, referee, f"[post]{words()} [roll 2d6][/post]", ""),
                (None, referee, chance.choice(("[next round]", "[reveal]")), ""),
                (sides[side], member, f"{words()} {roll}", side),
                (sides[side], member, f"{words()} [task {side}door, Dex]", side),
                (sides[side], referee, f"[post {side}]{words()} [set {side}lock, Easy, Dex][/post]", ""),
                (sides[side], referee, chance.choice((f"[next round {side}]", f"[reveal seed {side}]")), ""),
                (pairs[pair], chance.choice(pairs[pair]), f"{words()} {roll}", named(pairs[pair], " & ")),
                ([player], player, f"[private]{words()} {roll}[/private]", ""),
                ([player], player, f"[ask {words()}]", ""),
                ([player], referee, f"[tell {CAST[player]}]{words()}[/tell]", ""),
                ([LOU], LOU, words(), "The Derelict"),
                (
                    [],
                    referee,
                    f"[roll 2d6] [set Trap{chance.randint(1, 9)}, Easy] [sheet Voss, NPC, Int 7]",
                    "",
                ),
            )
        )
    last = chance.choice(sorted(sides))
    yield sides[last], REF, f"[end scene {last}]", ""


def play(folder, steps, watcher, whole):
    def share_secrets(state):
        state.secret, state.game.seeds.root, state.game.seeds.hidden = b"key", b"root", b"hidden"

    with closing(Campaign(folder, players=tuple(CAST), extra=SEATS, prepare=share_secrets)) as game:
        game.referee(SHEETS)
        for n, (people, sender, text, subject) in enumerate(
            [*steps, ([watcher], watcher, "[status] [history]", "")]
        ):
            game.now = START + HOUR * (n + 1)
            if whole or people is None or watcher in people:
                fitting = (mail for mail in game.sent.seen_by(sender) if mail.subject.endswith(subject))
                parent = next(fitting) if subject else game.welcomes.to(sender)
                game.reply(sender, parent, text, Message_ID=f"<{n}@example.org>")
            else:
                game.now += MINUTE
            game.wait(0)
        return [mail.raw for mail in game.sent.seen_by(watcher)], len(game.sent)


@pytest.mark.parametrize("watcher", [ANN, BOB, CAT, LOU])
@pytest.mark.parametrize("seed", range(4))
def test_a_persons_mail_is_the_same_whatever_happened_outside_their_audiences(tmp_path, seed, watcher):
    steps = list(script(random.Random(seed)))
    (seen, many), (alone, few) = (
        play(tmp_path / str(whole), steps, watcher, whole) for whole in (True, False)
    )
    assert many > few and len(seen) > 8
    for one, other in zip(seen, alone, strict=True):
        assert one.decode().splitlines() == other.decode().splitlines()
