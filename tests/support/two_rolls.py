"""A game in which Ann's roll waits as #1, and the referee has the request for Bob's, #2."""

from tests.support.table import ANN, BOB, REF, Campaign

_SETUP = {
    "traveller": f"[sheet Ana, player {ANN}, UPP 7A9877, Mechanic-1]\n"
    f"[sheet Bo, player {BOB}, UPP 879877, Medic-2]",
    "crs": f"[sheet Fin, player {ANN}, ability Hacker, asset Drone]\n"
    f"[sheet Gus, player {BOB}, ability Brawler, asset Crowbar]\n"
    "[scene Reactor]\n[meter Overload, size 8, TN 12, wins]\n[meter Damage, size 6, negative, TN 12]",
}
_POSTS = {
    "traveller": (
        "Ana braces her boots on the frame and works the pry bar into the seam. "
        "[task Mechanic, Dex, to force the hatch]",
        "Bo kneels by the frozen steward and feels for a pulse. [task Medic, Edu, to revive the steward]\n\n"
        "[private] Does Bo recognise this man? [/private]",
    ),
    "crs": (
        "Fin jacks into the console and sends her drone down the duct. "
        "[task Overload, ability Hacker, asset Drone]",
        "Gus puts his shoulder to the buckled coolant pipe. [task Damage, ability Brawler]",
    ),
}
POSE = (
    "Ana braces her boots on the frame and works the pry bar into the seam. Frost comes away in sheets, "
    "and somewhere behind the plating a pump that has been still for years begins to knock."
)
ATTRIBUTION = "On Fri, 15 Jan 2027 at 08:00, The Derelict <game@example.org> wrote:"
_OWN_MODIFIER = {"traveller": 4, "crs": 3}  # of each roll, as suggested


def two_rolls(folder, rules):
    game = Campaign(folder, rules)
    thread = game.referee(f"{_SETUP[rules]}\n[post] One lamp still burns. [/post]").public[0]
    anns, bobs = _POSTS[rules]
    game.reply(ANN, thread, anns)
    game.request = game.reply(BOB, thread, bobs).to(REF)
    return game


def fates(game):
    """What has become of each player's roll."""
    return {"Ann": _fate(game, "1", ("Ana", "Fin")), "Bob": _fate(game, "2", ("Bo", "Gus"))}


def _fate(game, id, characters):
    roll = next((each for each in reversed(game.log()) if each["character"] in characters), None)
    if id in game.game.rulings or not roll:
        return "open" if id in game.game.rulings else "refused"
    if "dice" not in roll:
        return roll["outcome"]
    extra = roll["modifier"] - _OWN_MODIFIER[game.game.rules]
    return {
        "target": roll["target"],
        "modifier": roll["modifier"],
        "extra": extra,
        "asset": "other_dice" in roll,
    }


def mishap_on_offer(folder):
    game = two_rolls(folder, "traveller")
    game.dice(4, 4).dice(1, 2, mishap=(5, 5))
    return game, game.reply(REF, game.request, "1 ok\n2 Formidable").to(REF)


def hurt(folder, words=""):
    game, results = mishap_on_offer(folder)
    return game, game.reply(REF, results, f"2 mishap\n\n{words}").to(REF)


def at_table(folder, rules="traveller"):
    """With both rolls settled, and the referee's last post."""
    game = two_rolls(folder, rules)
    game.reply(REF, game.request, "all ok")
    return game, game.referee("[post]It is cold.[/post]").table
