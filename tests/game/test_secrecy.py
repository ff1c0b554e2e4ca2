"""Non-interference: played again with other hidden dice and NPC numbers, a game looks the same to players."""

import random

import pytest

from pbem.dice.derivation import Dice
from tests.support.derelict import SHEETS
from tests.support.reactor import Stage, refused, said
from tests.support.table import ANN, BOB, CAT, DAY, REF, Campaign, Loaded

NARRATION = "".join(f"[truth Listen, {level}]You hear a hum.[/truth]" for level in ("total", "some", "none"))
SETTING = f"""{SHEETS}
[set Scan, Average, Sensors, Int, 5 min, uncertain] [set Listen, Average, Int, 1 min, uncertain, hazardous]
[set Trap, Average, Dex, 1 min, secret] [set Bribe, Streetwise, Int, 2 min, hazardous, vs Voss Admin Int]
[set Lore, Easy, Int, uncertain, determination first] [truth Scan, total]All of it.[/truth] {NARRATION}"""
PLAYERS = (
    *("task Scan", "task Listen", "task Trap", "task Bribe", "task Lore", "task Docking", "retry", "retry"),
    *("retry Scan", "retry Bribe", "retry Trap", "task Scan, up to 3 tries", "task Trap, up to 3 tries"),
    *("task Bribe, up to 3 tries", "task Docking, uncertain, hasty", "task Average, Sensors, Int"),
    *("task Average, Sensors, Int, 1 min, uncertain", "task Sensors, Int", "task Docking, +2, up to 3 tries"),
    *(
        "task Easy, Dex, 1 h, vs Voss",
        "task Int, vs Voss Forgery Edu",
        "task Int, vs Vos",
        "task Int, vs Voss Adm",
    ),
    *("determination", "check Dex", "roll 2d6", "status", "status", "help", "odds Scan", "odds Docking"),
    *("odds Bribe", "odds Int, vs Voss Admin Int", "odds Trap", "task Dockng", "task Easy, as Voss", "pass"),
    *(
        "sheet Voss",
        "ask Is it safe?",
        "task Seal, Int, uncertain",
        "task Seal, Int, vs Voss",
        "task Seal, Dex",
    ),
    *("private][task Docking][/private", "private][task Bribe][/private", "private][roll 2d6][/private"),
)
REFEREES = (
    *("[post]Hm. [roll 2d6, secret] [roll 1d6][/post]", "[task Docking, secret, as Bo, up to 3 tries]"),
    *(
        "[post][task Average, Admin, Int, 1 min, as Voss][/post]",
        "[check Int, secret, as Ana]",
        "[end scene]",
    ),
    *(
        "[scene Air] [meter Seal, size 4, Average, wins]",
        "[next round]",
        "[house mishaps at once]",
        "[status]",
    ),
)


class World(Campaign):
    def __init__(self, folder, hidden):
        def share_secrets(state):
            state.secret, state.game.seeds.root, state.game.seeds.hidden = b"key", b"root", hidden

        super().__init__(folder, prepare=share_secrets)
        chance = random.Random(hidden)
        skills = chance.choice(("Admin-0", "Admin-1, Forgery-1", "Forgery-0, Streetwise-1"))
        self.referee(SETTING.replace("Int 7, Admin-1", f"Int {chance.randint(0, 5)}, {skills}"))

    def dice_for(self, seed, action):
        """What players are shown is held fixed: a private roll, and the outcome against an NPC."""
        dice = super().dice_for(seed, action)
        if action.narrated or action.is_open:
            return dice
        if not action.basis.npc_numbers:
            return Dice(b"shown", dice.declaration, dice.place)
        # The same throw, moved by the NPC's DM, so that the margin is the same.
        npcs = (
            action.terms.own["score"] // 3 + action.terms.own["level"] if action.actor.name == "Voss" else 0
        )
        edge = sum(value for _, value in action.basis.defence) + npcs
        rolled = random.Random(dice.declaration + dice.place).randint(5, 10) - edge
        return Loaded(dice.seed, dice.declaration, dice.place, {"task": (rolled // 2, rolled - rolled // 2)})

    def play(self, chance, steps):
        for step in range(steps):
            if chance.random() < 0.7:
                tags = " ".join(f"[{tag}]" for tag in chance.sample(PLAYERS, chance.choice((1, 1, 2))))
                self.post(chance.choice((ANN, BOB)), f"Step {step}. {tags}")
            elif chance.random() < 0.15:
                self.wait(DAY)
            else:
                self.referee(self._referees_move(chance))
        for player in (ANN, BOB):
            self.post(player, "[status]")

    def _referees_move(self, chance):
        """Chosen by nothing hidden, but for calling a mishap that players cannot see."""
        rolls = [roll for roll in self.log() if not self._is_referees_try(roll["id"])]
        moves = [chance.choice(REFEREES)]
        verdict = chance.choice(("ok", "Difficult, uncertain", "secret", "no, not now"))
        moves += [f"[rule {id}, {verdict}]" for id in self.game.rulings] * 2
        moves += [f"[tell {id}]You cannot be sure.[/tell]" for id in self.game.narration_owed]
        if rolls:
            id = chance.choice(rolls)["id"]
            moves += [f"[undo {id}]", f"[rule {id}, Easy]", f"[rule {id}, reopen]"]
            offer = (
                id in self.game.mishap_offers
                and self.action(id).declaration.audience.is_table
                and id[0] == "H"
            )
            moves += [f"[mishap {id}]" if offer else "[status]"]
        return chance.choice(moves)

    def _is_referees_try(self, id):
        run = self.action(id).basis.run
        return run and run.by_referee

    def players_get(self):
        mails = [mail for mail in self.sent if mail.recipients != (REF,)]
        return [(mail.recipients, mail.raw) for mail in mails], self.log(public=True)


@pytest.mark.parametrize("seed", range(16))
def test_players_cannot_tell_two_games_apart(tmp_path, seed):
    worlds = [World(tmp_path / side, f"{side} {seed}".encode()) for side in ("one", "other")]
    for world in worlds:
        world.play(random.Random(seed), 40)
    one, other = worlds
    try:
        assert one.log() != other.log()
        assert one.players_get() == other.players_get()
    finally:
        one.close()
        other.close()


BOARD = "[meter Seats, balance 99, TN 11, Crew vs Guild] [meter Lock, size 99, TN 11, standing action +1]"
ACTIONS = (
    *("[task Seats, for Crew]", "[task Seats, for Guild, asset Drone]", "[task Lock]", "[pass]"),
    *("[task Lock, with Hal]", "[private][task Lock][/private]", "[roll 1d6] [task Lock]"),
    "[task Lock] [task Seats, for Guild, next round]",
)
PRYING = (
    *("[status]", "[history]", "[odds Lock]", "[roll 2d6]", "[cancel]", "[asset Drone]", "Any news?"),
    *("[task Lock, with Fin]", "[task with Fin]", "[task Alarm]", "[task Alarn]", "[odds Alarm]", "[task]"),
)


@pytest.fixture
def twins(tmp_path):
    """Makes stages that have the same keys and dice."""
    made = []

    def share_secrets(state):
        state.secret, state.game.seeds.root, state.game.seeds.hidden = b"key", b"root", b"hidden"

    def make(rules, players, extra):
        made.append(Campaign(tmp_path / str(len(made)), rules, players, extra, prepare=share_secrets))
        return made[-1]

    yield lambda scene: Stage(make, scene, players=3)
    for each in made:
        each.close()


def seen_by(stage, *players):
    return [mail.raw for mail in stage.sent if set(players).intersection(mail.recipients)]


@pytest.mark.parametrize("seed", range(len(ACTIONS)))
def test_nobody_can_tell_what_another_has_sealed(twins, seed):
    def play(fin):
        stage, chance = twins(f"[scene Vote, sealed] {BOARD}"), random.Random(seed)
        assert not refused(
            stage.post(
                ANN, f"I am {len(fin)}. {fin}", subject=f"Plan {len(fin)}", reply_to=stage.opening.table
            )
        )
        for tags in chance.sample(PRYING + ACTIONS, 12):
            stage.act(BOB, tags)
        stage.referee("[post]Time passes.[/post]")
        stage.wait(2.5 * DAY)
        return seen_by(stage, BOB, CAT), stage.log(public=True)

    assert play(ACTIONS[seed]) == play(ACTIONS[seed - 3])


def play_rounds(stage, seed, ruling, aside=lambda chance: "[status]"):
    """`ruling` gives the referee's answer to the request of that number."""
    chance = random.Random(seed)
    for player in (ANN, BOB, CAT) * 3:
        stage.act(player, chance.choice(PRYING))
        stage.act(player, chance.choice(ACTIONS))
        for id in list(stage.game.rulings):
            assert not refused(stage.referee(f"{id} {ruling(id)}"))
        if chance.random() < 0.3 and (rolls := stage.log()):
            stage.referee(
                chance.choice(("[undo {}]", "[rule {}, -9]", "[next round]")).format(rolls[-1]["id"])
            )
        stage.referee(aside(random.Random(chance.random())))
    stage.referee("[end scene]")
    return seen_by(stage, ANN, BOB, CAT), stage.log(public=True)


@pytest.mark.parametrize("seed", range(4))
def test_players_cannot_tell_whether_there_is_a_hidden_meter(twins, seed):
    scene = f"[scene Vote{', sealed' * (seed % 2)}] {BOARD}"
    hidden = "[meter Alarm, 9/999, negative, loses, hidden, +2 on failure, +1 per round, penalty 1 per 1]"
    asides = ("[meter Alarm, +3]", "[meter Doom, size 99, timer, hidden]", "[status]")
    watched = twins(scene + hidden)
    one = play_rounds(
        watched, seed, lambda _: "ok, Alarm +5 if it fails", lambda chance: chance.choice(asides)
    )
    assert one == play_rounds(twins(scene), seed, lambda _: "ok")
    assert "Hidden meter Alarm in Vote: +" in said(watched.sent)


@pytest.mark.parametrize("seed", range(4))
def test_players_cannot_tell_what_was_written_for_the_other_outcome(twins, seed):
    scene = f"[scene Vote{', sealed' * (seed % 2)}] {BOARD} [meter Lock, remove] [meter Lock, size 99]"
    first = twins(scene)
    one = play_rounds(first, seed, lambda id: f"ok\nIf success: Won {id}.\nIf failure: Lost {id}.")
    told = said(mail for mail in first.sent if mail.recipients != (REF,))

    def ruling(id):
        texts = (text if text in told else "Something else." for text in (f"Won {id}.", f"Lost {id}."))
        return "ok\nIf success: {}\nIf failure: {}".format(*texts)

    assert ("Won " in told or "Lost " in told) and one == play_rounds(twins(scene), seed, ruling)
    assert any("Something else" in ruling(roll["id"]) for roll in first.log())
