"""A short game that reaches each of this system's templates, for `pbem check`."""

SAMPLE_POSTS = (
    ("Rhea", "[sheet Fin, player Ann, ability Hacker, asset Drone] [sheet Voss, NPC]"),
    ("Rhea", "[scene Reactor, deadline 3 days] [meter Overload, size 20, TN 2, wins, standing action +2]"),
    ("Rhea", "[meter Damage, 4/6, negative, TN 14, penalty 1 per 2] [meter Meltdown, size 4, timer]"),
    ("Rhea", "[meter Vote, balance 7, TN 11, Crew vs Guild] [post]Alarms ring.[/post]"),
    ("Ann", "[odds Overload, asset Drone]"),
    ("Ann", "I hack the core. [task Overload, ability Hacker, asset Drone]"),
    ("Rhea", "[rule 1, action +3, ability +1]"),
    ("Bob", "I weld the breach. [task Damage]"),
)
