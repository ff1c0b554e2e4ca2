"""How the archives in played/ were made. It runs in a checkout of commit 1fc2f4f, the last with format 1:

    PYTHONPATH=. python PATH/TO/record_format_1.py FOLDER

Each game is played up to `keep()`, which takes a backup, the log and the exported rolls. What is sent from
then on is recorded with that release's answers, which a migrated game must give too.
"""

import json
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from unittest.mock import patch

from tests.support.reactor import REACTOR, SHEETS
from tests.support.routes import DISCOURSE, from_discourse, plus, second_game
from tests.support.table import ANN, BOB, CAT, DAN, DAY, HOUR, REF, Campaign

EVE, NEW_REF = "eve@elsewhere.test", "rex@example.org"


class Recorded(Campaign):
    def __init__(self, folder, *args, **options):
        self.steps, self.about, self.files = [], "", {}
        super().__init__(folder, *args, **options)

    def pbem(self, *args):
        command = [sys.executable, "-m", "pbem", *map(str, args), "--config", self.config]
        return subprocess.run(command, check=True, capture_output=True).stdout

    def keep(self):
        self.pbem("backup", self.folder / "backup.zip")
        self.pbem("export", "derelict", self.folder / "site")
        for name in ("backup.zip", "site/rolls.json", "pbem.toml"):
            self.files[Path(name).name] = (self.folder / name).read_bytes()
        self.files["log.jsonl"] = self.pbem("log", "--json")
        self.files["public-log.jsonl"] = self.pbem("log", "--json", "--public")
        self.steps = []
        self.restart()

    def on(self, about):
        self.about = about
        return self

    def deliver(self, raw, arrived=None):
        return self._noted({"now": self.now, "mail": raw.decode("latin-1")}, super().deliver(raw))

    def wait(self, seconds):
        return self._noted({"now": self.now, "wait": seconds}, super().wait(seconds))

    def _noted(self, step, mails):
        answers = [(each.recipients, each.raw.decode("latin-1")) for each in mails]
        self.steps.append({"about": self.about, **step, "answers": answers})
        return mails

    def reconfigure(self, old, new):
        self.config.write_text(self.config.read_text().replace(old, new))
        self.restart()

    def save(self, archive):
        with zipfile.ZipFile(archive, "x", zipfile.ZIP_DEFLATED) as zipped:
            for name, content in self.files.items():
                zipped.writestr(name, content)
            zipped.writestr("later.json", json.dumps(self.steps, indent=1), zipfile.ZIP_LZMA)
            zipped.writestr("last-log.jsonl", self.pbem("log", "--json"))


def tasks(folder):
    """Traveller's rulings, retries, narration and mishaps, and characters who come and go."""
    game = Recorded(folder, "traveller", (ANN, BOB, CAT), 'house = ["minimum time 2"]\n')
    game.referee(
        f"[sheet Ana, player {ANN}, UPP 7A9877, Engineering-2, Pilot-1] [sheet Voss, NPC, Int 7, Admin-1] "
        f"[sheet Bo, player {BOB}, UPP 777777, Pilot-0] [sheet Kit, player {BOB}, UPP 999999, Medic-1] "
        "[set Docking, Impossible, -8, Pilot, Dex, 1 min, hazardous] [house check dice 3] [scene Hold] "
        "[set Lock, Formidable, -9, for Bo] [private][set Vault, Difficult, Int][/private] "
        "[set Scan, Average, Int, uncertain] [truth Scan, total] Two guards. [/truth] "
        "[truth Scan, some] Somebody. [/truth] [truth Scan, none] Nobody. [/truth]"
    )
    game.post(CAT, "I look round. [roll 4d6kh3+1 luck]")
    game.referee(f"[sheet Cy, player {CAT}, UPP 888888, Admin-2]")
    game.post(BOB, "Kit helps. [task Average, Medic, Edu, 10 min, as Kit, to bind it]")
    game.post(BOB, "Kit goes home. [leave as Kit]")
    game.post(BOB, "Bo picks at it. [task Lock]")
    game.post(ANN, "She eases in. [task Docking]")
    game.post(ANN, "She comes round again. [retry Docking]")
    game.post(CAT, "Cy argues. [task Admin, Int, vs Voss Admin Int]")
    game.post(CAT, "Cy climbs. [task Impossible, Str, 1 min, to climb the shaft]")
    game.post(ANN, "[private][task Easy, Engineering, Edu, 5 min, to hide the key][/private]")
    game.referee("[roll 2d6 secret, as Guard] [task Vault, as Ana, secret] [undo 1]")
    crept = game.post(BOB, "[private][task Easy, Dex, 7 min, to creep][/private]")
    game.reply(REF, crept.to(REF), "ok")
    listened = game.post(BOB, "Bo listens. [task Difficult, Int, uncertain, to listen]")
    request = game.post(ANN, "She kneels by the drive. " * 20 + "[task Engineering, Edu, to fix it]")
    asked = game.post(BOB, "[ask Is the hatch locked?]")
    both = game.post(CAT, "Cy shoves. [task Average, Str, to shove] [ask Does it give?]")
    wish = game.post(BOB, "[sheet Gunnery-2]")
    applied = game.post(EVE, "May I? [join Evie, Pilot-1]")
    game.keep()

    game.on("status").referee("[status]")
    for player in (ANN, CAT):
        game.post(player, "[status]")
    game.on("digest").wait(DAY)
    game.on("ruling on an action").reply(REF, request.to(REF), "Difficult")
    game.on("question").reply(REF, asked.to(REF), "It is not.")
    game.on("action with a question").reply(REF, both.to(REF), "yes")
    game.on("change of sheet").reply(REF, wish.to(REF), "ok")
    game.on("applicant").reply(REF, applied.to(REF), "ok")
    game.on("narration owed").reply(REF, listened.to(REF), "Tell: You hear breathing.")
    game.on("narration written ahead").post(ANN, "She sweeps the hold. [task Scan]")
    game.on("retry counts").post(ANN, "A third pass. [task Docking]")
    game.post(CAT, "Up once more. [retry to climb the shaft]")
    game.post(BOB, "He steadies himself. [determination Lock] [retry Lock]")
    game.on("mishap offers").referee("[mishap 3]")
    game.on("house rules").post(ANN, "She ducks. [check Dex]")
    game.on("set tasks").post(ANN, "She tries it too. [task Lock]")
    game.post(BOB, "He finds the vault. [task Vault]")
    game.on("amendments").referee("[rule 2, Easy] [rule 5, +2] [undo 6]")
    game.on("time taken in private").referee("[rule H5, -3] [status]")
    game.referee("[undo H5] [status]")
    game.on("seeds and tallies").referee("[end scene]")
    game.post(ANN, "[roll 3d20]")
    return game


def challenges(folder):
    """A round under way, with teams, picks and spent assets."""
    game = Recorded(folder, "crs", (ANN, BOB, CAT, DAN))
    meters = "[meter Vote, balance 9, TN 5, Crew vs Guild, standing action +1]"
    game.referee(f"{' '.join(SHEETS.values())} {REACTOR} {meters} [house team picks] [house order Ivy, Fin]")
    game.referee("[house no fixed order] [meter Overload, size 40]")
    first = game.post(ANN, "Fin sends it in. [task Overload, ability Hacker, asset Drone]")
    game.reply(REF, first.to(REF), "ability +2")
    hidden = game.post(BOB, "[private][task Damage, asset Drone][/private]")
    game.reply(REF, hidden.to(REF), "ok")
    game.post(CAT, "Hal speaks up. [task Vote, Guild]")
    game.post(DAN, "[pass]")
    game.post(ANN, "Together now. [task Overload, with Gus]")
    game.post(BOB, "Gus joins in. [task Overload]")
    game.referee(" ".join(f"[rule {id}, ok]" for id in game.game.rulings))
    team = game.post(CAT, "Hal calls Ivy. [task Damage, ability Pilot, with Ivy]")
    game.reply(REF, team.to(REF), "ok")
    game.keep()

    game.on("status").referee("[status]")
    game.post(BOB, "[status]")
    game.on("waiting pick").post(ANN, "[pick Gus]")
    joined = game.on("waiting team").post(DAN, "Ivy lends a hand. [task Damage]")
    game.reply(REF, joined.to(REF), "ok")
    game.post(CAT, "[pick Hal]")
    game.on("spent assets").post(ANN, "The drone again. [task Overload, asset Drone]")
    game.referee("[refresh Drone for Gus] [refresh Drone for Fin]")
    game.on("remembered rulings").post(ANN, "Once more. [task Overload, ability Hacker, asset Drone]")
    game.on("sides").post(CAT, "Hal speaks again. [task Vote]")
    game.on("amendments").referee("[rule 1, no asset] [undo 2]")
    game.on("house rules").referee("[house fixed order] [status]")
    game.on("deadline").wait(2 * DAY + HOUR)
    game.wait(DAY)
    return game


def past_scene(folder):
    """A scene that was won on a forum, under a referee who has since handed over."""
    game = Recorded(folder, "crs", extra=DISCOURSE)
    game.referee(
        f"[sheet Fin, player {ANN}, forum ann, asset Drone] [sheet Gus, player {BOB}, forum bob] "
        "[scene Door] [meter Lock, size 1, TN 3, wins, standing action +3] [roll 1d6 secret]"
    )
    former = game.welcomes.to(REF)
    game.deliver(from_discourse(game, "bob", "Gus waits. [pass]"))
    game.deliver(from_discourse(game, "ann", "Fin opens it. [task Lock]"))
    game.reconfigure(f"Rhea <{REF}>", f"Rex <{NEW_REF}>")
    welcome = game.wait(0).to(NEW_REF)
    game.keep()

    game.on("former referee").reply(REF, former, "[end scene]")
    game.on("past scene").reply(NEW_REF, welcome, "[undo 1] [rule H1, +1] [status]")
    game.deliver(from_discourse(game, "ann", "Fin has another go. [task Lock]"))
    game.on("digest").wait(DAY)
    return game


def mail(folder):
    """Keys, questions to senders, troubles, and mail that waits."""
    game = Recorded(folder, players=(ANN, BOB, CAT), extra="posts_per_hour = 9\n" + second_game((DAN, CAT)))
    game.welcomes[:] = [each for each in game.welcomes if "[derelict]" in each.subject]
    welcome, here = game.welcomes.to(REF), plus("derelict")
    rolled = game.signed(ANN, "She kicks the crate, hard. [roll 2d6] Dust rises from the lid.")
    unproven = game.post(ANN, "She kicks it again. [roll 1d8]")
    disowned = game.post(ANN, "Not her at all. [roll 1d10]")
    game.reply(ANN, disowned.to(ANN), "no")
    which = game.post(CAT, "Cat creeps in. [roll 1d6]")
    settled = game.post(CAT, "Cat looks out. [roll 1d4]")
    game.reply(CAT, settled.to(CAT), "crypt")
    wrong = game.reply(BOB, rolled.table, "Bob leaps the gap with a yell. [roll 2d0]")
    wrong_and_fresh = game.post(BOB, "Bob dives after him. [roll 3d0]", subject="Turn 2")
    confided = game.post(BOB, "I mean to steal the ship.", subject="Private: a plan")
    unposted = game.referee("The lights go out all over the ship, and something large begins to move.")
    exposed = game.referee("[status]").to(REF)
    game.post(BOB, f"Look what I found: {exposed.subject}")
    game.post(EVE, "Buy now", subject="Offer", to=here)
    game.post(BOB, "Out of office. [roll 1d6]", Auto_Submitted="auto-replied")
    game.deliver(game.write(ANN, "A picture").replace(b"text/plain", b"image/png"))
    game.now += HOUR
    answer = game.post(BOB, "[status]").to(BOB)
    for n in range(10):
        game.reply(BOB, answer, f"I am away from my desk, message {n}.")
    with patch("pbem.moderator.outbox.due", return_value=()):
        game.post(DAN, "Dan is heard of later. [roll 1d12]")
    game.keep()

    game.on("unsent mail").wait(0)
    game.on("second delivery").deliver(rolled.raw)
    game.on("did you send").reply(ANN, unproven.to(ANN), "yes")
    game.on("settled question").reply(ANN, disowned.to(ANN), "yes")
    game.reply(CAT, settled.to(CAT), "derelict")
    game.deliver(unproven.raw)
    game.on("which game").deliver(which.raw)
    game.reply(CAT, which.to(CAT), "derelict")
    game.on("signed senders").post(ANN, "Unsigned once more. [roll 1d20]")
    game.on("repeats").signed(ANN, "She kicks the crate, hard. [roll 2d6] Dust rises from the lid. Again!")
    game.on("post").reply(REF, unposted.to(REF), "post")
    game.on("reply to a player").reply(REF, confided.to(REF), "You may try.")
    game.on("retired key").reply(REF, exposed, "[end scene]")
    game.on("old key").reply(REF, welcome, "[status]")
    game.on("held post").referee("[rule H1, ok]")
    game.on("deferred mail").wait(2 * HOUR)
    game.on("correction").reply(BOB, wrong.to(BOB), "[roll 2d6]")
    game.reply(BOB, wrong_and_fresh.to(BOB), "[roll 3d6]")
    game.on("threads").reply(BOB, rolled, "Bob answers her.")
    game.on("digest").wait(DAY)
    return game


if __name__ == "__main__":
    for play in (tasks, challenges, past_scene, mail):
        with tempfile.TemporaryDirectory() as scratch:
            played = play(Path(scratch))
            played.close()
            played.save(Path(sys.argv[1], f"format-1-{play.__name__.replace('_', '-')}.zip"))
