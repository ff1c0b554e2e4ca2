"""The two sample games. The dice are real, so each run differs."""

from pbem.demo.stage import Stage

_PERCEIVED = {
    "TOTAL TRUTH": "Behind the crates, one warm shape. It is breathing, slowly, and it has noticed you.",
    "SOME TRUTH": "Something aft is a few degrees too warm. A stuck heater, perhaps.",
    "NO TRUTH": "Cold from end to end. Nothing has lived in this hold for years.",
}
_BETWEEN_THE_LINES = """\
> Do you go in?
Bo goes in, _very_ slowly.

> Which do you take?
The left one. He chalks it on the wall:

+------+-------+
| lock |  hold |
+--  --+---  --+
|  B   | drive |
+------+-------+"""
_LATER_ROUNDS = (
    ("Fin talks the control rods down, one by one.", "Gus holds the valve shut with his shoulder."),
    ("Fin pulls the governor's card and bridges it.", "Gus vents the second loop into space."),
    ("Fin has one idea left, and it is a bad one.", "Gus swings the hammer at the scram lever."),
)


def play(stage: Stage) -> None:
    stage.say(
        "This is the real daemon, on IMAP and SMTP servers that run on this machine only. "
        "At its first start it sends each person a private welcome."
    )
    stage.run(quiet=True)
    _derelict(stage)
    _reactor(stage)
    stage.title("What the host sees")


def _derelict(stage: Stage) -> None:
    stage.game = "derelict"
    stage.title("The Derelict, a game of Traveller")
    stage.say("Rhea, the referee, sets the game up by answering her welcome.")
    stage.write(
        "Rhea",
        "[sheet Ana, player ann@demo.test, UPP 7A9877, Engineering-2, Sensors-1]\n"
        "[sheet Bo, player bob@demo.test, UPP 887766, Pilot-2]\n"
        "[set Docking, Difficult, Pilot, Dex, 1 min, hazardous, for Bo]\n"
        "[post]The wreck turns end over end, dark but for one green lamp at the airlock.[/post]",
        stage.latest("Rhea", "You referee"),
        quiet=True,
    )
    stage.say("Bob tries the hazardous task. His reply quotes the tag above, which does not roll again.")
    stage.write(
        "Bob",
        "Bo matches the tumble and holds his breath. [task Docking]",
        stage.latest("Bob", "The Derelict"),
    )
    stage.say("Ann mistypes a skill. Nothing rolls, and she alone hears of it.")
    thread = stage.latest("Ann", "Re: The Derelict")
    stage.write(
        "Ann",
        "Ana prises the panel off the dead drive. [task Enginering, Edu, 10 min, to wake the drive]",
        thread,
    )
    stage.say("She copies the corrected tag. It has no difficulty, so the referee is asked in private.")
    stage.write(
        "Ann", "[task Engineering, Edu, 10 min, to wake the drive]", stage.latest("Ann", "what you meant")
    )
    stage.write("Rhea", "Difficult, half the wiring has been eaten", stage.latest("Rhea", "Ruling"))
    stage.say("Bob answers Rhea between her lines, and draws a map. The table gets both as he wrote them.")
    asked = "[post]The lock cycles. Do you go in?\n\nTwo ways lead aft. Which do you take?[/post]"
    stage.write("Rhea", asked, stage.latest("Rhea", "You referee"), quiet=True)
    stage.write("Bob", _BETWEEN_THE_LINES, stage.latest("Bob", "Re: The Derelict"), interleaved=True)
    stage.say("An uncertain task: the dice go to the referee, and the players get only what Ana perceives.")
    mails = stage.write(
        "Ann", "Eaten? Ana sweeps the hold. [task Average, Sensors, Int, uncertain, to scan the hold]", thread
    )
    perceived = next(text for truth, text in _PERCEIVED.items() if any(truth in mail for mail in mails))
    stage.write("Rhea", f"Tell: {perceived}", stage.latest("Rhea", "Uncertain task"))
    stage.say(
        "Anyone can put Rhea's name on a mail. One with no proof changes nothing until she confirms it."
    )
    stage.write("Rhea", "[undo 1]", subject="Bo never crashed, honest")
    stage.say("Bob asks for the odds before he risks anything more.")
    stage.write("Bob", "[odds Difficult, Pilot, Dex]", subject="What are my chances?")


def _reactor(stage: Stage) -> None:
    stage.game = "reactor"
    stage.title("Station Nine, a game of the Challenge Resolution System")
    stage.write(
        "Rhea",
        "[sheet Fin, player ann@demo.test, ability Hacker, asset Drone]\n"
        "[sheet Gus, player bob@demo.test, ability Welder]\n"
        "[scene Reactor, deadline 3 days]\n"
        "[meter Overload, size 6, TN 12, wins]\n"
        "[meter Damage, 2/6, negative, TN 14, penalty 1 per 2, +1 on failure]\n"
        "[meter Meltdown, size 4, timer]\n"
        "[post]Every alarm on the station goes off at once.[/post]",
        stage.latest("Rhea", "You referee"),
        quiet=True,
    )
    thread = stage.latest("Ann", "Station Nine: Reactor")
    stage.say("Each player declares an action, and the referee sets the modifiers before any dice fall.")
    stage.say("A failed roll adds to Damage by itself.")
    stage.write(
        "Ann", "Fin sends the drone in. [task Overload, ability Hacker, asset Drone]", thread, quiet=True
    )
    stage.write("Bob", "Gus goes for the split coolant pipe. [task Damage, ability Welder]", thread)
    stage.say("One reply settles the round. Standing modifiers let the later rounds roll at once.")
    ruling = (
        "1 action +3, ability +2\n2 ok\nIf success: The weld holds.\nIf failure: Steam fills the gallery.\n"
        "[meter Overload, standing action +2]"
    )
    mails = stage.write("Rhea", ruling, stage.latest("Rhea", "Ruling 2"))
    for fin, gus in _LATER_ROUNDS:
        for name, post in (
            ("Ann", f"{fin} [task Overload, ability Hacker]"),
            ("Bob", f"{gus} [task Overload]"),
        ):
            if not any("as it ended" in mail for mail in mails):
                mails = stage.write(name, post, thread)
