"""Two campaigns with every kind of roll in them, played by mail on real dice from fixed seeds."""

import json

from pbem.cli import main
from pbem.store.model.story import StoryPost
from tests.support.table import ANN, BOB, DAY, HOUR, REF

SECRETS = ("Zanzibar", "mole", "ambush", "skulk")


def fixed(state):
    state.game.seeds.root, state.game.seeds.hidden = b"root" * 8, b"dark" * 8


def traveller(make):
    game = make(prepare=fixed)
    game.referee(
        "[sheet Ana, player ann@example.org, UPP 7A9877, Engineering-2, Sensors-1, Streetwise-1]\n"
        "[sheet Bo, player bob@example.org, UPP 787777, Pilot-2]\n[sheet Voss, NPC, Int 7, Admin-1]\n"
        "[scene Approach]\n[post]The wreck turns slowly against the gas giant, every port dark.[/post]"
    )
    game.post(BOB, "I ease her in. [task Impossible, Pilot, Dex, 1 min, hazardous, to dock with the wreck]")
    game.post(ANN, "I hold on. [roll 4d6kh3-1d4+2 nerve] [roll 2d20kl1 footing] [check Dex]")
    game.post(ANN, "The panel comes away. [task Easy, Engineering, Edu, 10 min, hasty, to wake the drive]")
    game.post(BOB, "Once more. [task Staggering, Pilot, Dex, up to 2 tries, to match the spin]")
    game.post(
        BOB, "I reach for the lamp. [roll d% salvage]\n[private]I am the mole. [roll 3d6 skulk][/private]"
    )
    scan = game.post(ANN, "I scan the hold. [task Difficult, Sensors, Int, uncertain, to scan the hold]")
    game.reply(REF, scan.to(REF), "Tell: The hold is empty.")
    game.post(ANN, "I lean on him. [task Streetwise, Soc, vs Voss Admin Int]")
    game.referee("[roll 2d6 ambush, secret] [tell Bo]The password is Zanzibar.[/tell]")
    game.referee("[rule 5, Difficult]")
    game.referee("[undo 3]")
    game.wait(DAY)
    game.referee("[end scene]")
    game.referee("[rule 6, success]")
    game.referee("[scene The hold] [post]Frost furs the crates.[/post]")
    game.post(
        ANN, "I pry one open. [roll 2d6 crate] [task Average, Engineering, Edu, 30 sec, to cut the seal]"
    )
    game.referee("[reveal]")
    game.post(BOB, "I keep watch. [roll 2d6+1 watch] [task Average, Pilot, Dex, to hold her steady]")
    return game


def crs(make):
    game = make("crs", prepare=fixed)
    game.referee(
        "[sheet Fin, player ann@example.org, ability Hacker, asset Drone]\n"
        "[sheet Gus, player bob@example.org, ability Welder]\n[scene Reactor, deadline 3 days]\n"
        "[meter Overload, size 12, TN 12, wins] [meter Damage, 4/6, negative, TN 14]\n"
        "[meter Meltdown, size 8, timer] [meter Vote, balance 7, TN 11, Crew vs Guild]\n"
        "[post]Alarms. The deck is warm through your boots, and the core has begun to sing.[/post]"
    )
    game.post(ANN, "I send the drone down the shaft. [task Overload, ability Hacker, asset Drone, with Gus]")
    game.post(BOB, "I hold the hatch for it. [task Overload]")
    game.referee("[rule 1, action +3, ability +2] [rule 2, ok]")
    turns = (("Damage", "success"), ("Vote, for Crew", "ok"), ("Damage", "action +3"))
    for n, (meter, ruling) in enumerate(turns):
        game.wait(20 * HOUR)
        game.post(ANN, f"I try lock number {n + 1}, talking to it softly. [task Overload]")
        game.post(BOB, f"Sparks fall past me from deck {n + 1}. [task {meter}]")
        game.referee(f"[rule {3 + 2 * n}, action +2] [rule {4 + 2 * n}, {ruling}]")
    game.referee("[rule 5, action +3]")
    game.referee("[undo 7]")
    game.referee("[scene Escape] [meter Distance, size 5, TN 10, wins] [post]Run.[/post]")
    return game


def export(game, folder):
    assert main(["export", "derelict", str(folder), "--config", str(game.config)]) == 0
    return json.loads((folder / "rolls.json").read_text()), (folder / "index.html").read_text()


def attached(mail):
    return {part.get_filename(): part.get_payload(decode=True) for part in mail.message.iter_attachments()}


def fill(game, scenes, posts, words):
    """Many posts at once, straight into the journal."""
    for scene in range(1, scenes + 1):
        game.store.add(
            *(
                StoryPost(game.now, scene, f"Act {scene}", "Ann", f"p{scene}.{n} {words}")
                for n in range(posts)
            )
        )
    game.store.commit()
