"""Non-interference: played again with other hidden dice and NPC numbers, a game looks the same to players."""

import random

import pytest

from pbem.dice.derivation import Dice
from tests.support.derelict import SHEETS
from tests.support.table import ANN, BOB, DAY, REF, Campaign, Loaded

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
