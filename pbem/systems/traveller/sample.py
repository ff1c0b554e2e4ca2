"""A short game that reaches each of this system's templates, for `pbem check`."""

SAMPLE_POSTS = (
    ("Rhea", "[sheet Ana, player Ann, UPP 7A9877, Engineering-2] [sheet Voss, NPC, Int 7, Admin-1]"),
    ("Rhea", "[set Docking, Impossible, Pilot, Dex, 1 min, hazardous] [post]The wreck looms.[/post]"),
    ("Ann", "[task Routine, Engineering, Edu, 10 min, hasty, to fix the drive] [check Dex]"),
    ("Ann", "[task Docking] [task Impossible, Engineering, Edu, up to 3 tries, to patch the hull]"),
    ("Ann", "[task Streetwise, Soc, vs Voss Admin Int]"),
    ("Ann", "[task Difficult, Sensors, Int, uncertain, to scan the hold]"),
    ("Rhea", "[tell H2]The hold is empty.[/tell]"),
    ("Ann", "I open the panel. [task Engineering, Edu, to bypass the lock]"),
    ("Ann", "[odds Difficult, Engineering, Edu]"),
    ("Rhea", "[scene Reactor, deadline 3 days] [meter Overload, size 6, TN 8, wins]"),
    ("Ann", "[task Overload, Routine, Engineering, Edu]"),
)
