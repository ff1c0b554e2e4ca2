"""Campaigns with every kind of roll and audience in them, played by mail on real dice from fixed seeds."""

import json

from pbem.cli import main
from pbem.store.model.story import StoryPost
from tests.support.party import party, shared
from tests.support.table import ANN, BOB, CAT, DAY, HOUR, REF
from tests.support.writers import png, send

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


def split_party(make):
    """Each secret has a word of its own, which `WHO_KNOWS` lists."""
    game = party(make, prepare=fixed)
    game.referee("[sheet Voss, NPC, Int 11, Forgery-4] [set Tripwire, Difficult, Recon, Int]")
    game.referee("[sheet Bo]\nUPP 777777\nPilot-1, Gambling-3\nCr 1,200\nOwes Marchetti a ship\n[/sheet]")
    game.referee("[truth Listen, total]Something breathes in the ducts.[/truth]")
    table = game.referee(
        "[scene The wreck] [meter Hull, size 9, Easy, wins] [meter Air, size 6, timer]"
        "[post]The lock cycles. Frost lifts from the walls and hangs in the lamplight.[/post]"
    ).table
    page = (
        "<div>Ana unrolls the <b>deck plan</b>. <i>Three ways in,</i> she thinks.</div>"
        "<ol><li>the spine</li><li>the <s>lift</s> shaft</li></ol><img src='cid:plan.png'>"
        "<table><tr><td>Deck</td><td>Air</td></tr><tr><td>A</td><td>thin</td></tr></table>"
        "<pre>+---+---+\n| A |   |\n+---+---+</pre><div>[task Hull, Dex] She marks the spine.</div>"
        "<div>-- </div><div>Ann Smith, Acme Widgets</div>"
    )
    pictures = [("plan.png", png(900, 300))]
    send(game, ANN, None, page, [("log.pdf", b"%PDF")], pictures, reply_to=table)
    vault = shared(
        game.referee(
            "[scene Vault, for Ana and Bo] [meter Door, size 9, Easy, wins]"
            "[post Vault]A door of black basalt, and no handle.[/post]"
        )
    )
    game.reply(BOB, table, "Bo checks the seals.\n[private]I pocket the locket. [roll 2d6 palm][/private]")
    send(
        game, BOB, "Bo sketches it. [task Door, Dex]", files=[("sigil.png", png(200, 120, 9))], reply_to=vault
    )
    game.reply(CAT, table, "Cy keeps watch. [task Hull, Dex]\n\nSent from my iPhone")
    game.wait(DAY)
    game.reply(ANN, vault, "Ana leans on the bar. [task Door, Dex]")
    told = game.referee("[tell Cy]You smell almonds.[/tell] [roll 2d6 ambush, secret]")
    game.reply(CAT, told.to(CAT), "I hold my breath and count.")
    asked = game.post(ANN, "[ask Is the reactor lukewarm?]")
    game.reply(REF, asked.to(REF), "It is glacial.")
    pair = shared(game.referee("[tell Bo and Cy]You both know that tattoo.[/tell]"))
    game.reply(BOB, pair, "Not a word to the captain.")
    game.referee("[next round]")
    game.reply(CAT, table, "Cy sweeps the hold. [task Average, Pilot, Int, uncertain, to scan]")
    game.referee("[end scene Vault]")
    game.referee("[scene Homeward] [post]Nobody speaks until the jump.[/post]")
    return game


WHO_KNOWS = {
    **dict.fromkeys(("basalt", "Vault", "sigil.png", "Ana leans"), (ANN, BOB)),
    **dict.fromkeys(("locket", "palm", "Gambling-3", "Marchetti"), (BOB,)),
    **dict.fromkeys(("almonds", "hold my breath"), (CAT,)),
    **dict.fromkeys(("lukewarm", "glacial", "Dex 10"), (ANN,)),
    **dict.fromkeys(("tattoo", "the captain"), (BOB, CAT)),
    **dict.fromkeys(("Voss", "Forgery-4", "Tripwire", "ducts", "ambush", "TRUTH"), ()),
}


def export(game, folder, *flags):
    assert main(["export", "derelict", str(folder), "--config", str(game.config), *flags]) == 0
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
