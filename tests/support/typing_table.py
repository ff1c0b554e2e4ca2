"""A table under either rule system, with enough names on it to be misread."""

import itertools

from tests.support.table import ANN, BOB, CAT, DAN, REF

SETUPS = {
    "traveller": f"""[sheet Ana, player {ANN}, UPP 7A9877, Engineering-2, Pilot-2, Gun Combat-3, Streetwise-1,
Electronics (computers)-2] [sheet Voss, NPC, Int 7, Admin-1] [sheet Thug 2, NPC, Str 9, Pilot-1]
[set Docking, Difficult, Pilot, Dex, 1 min]""",
    "crs": f"""[sheet Fin, player {ANN}, ability Hacker, ability Way with Words,
asset Drone, asset Old Contacts]
[sheet Gus, player {BOB}, ability Welder] [sheet Hal, player {CAT}] [sheet Ivy, player {DAN}]
[scene Reactor] [meter Overload, size 20, TN 12, wins] [meter Damage, 1/6, negative, TN 14]
[meter Meltdown, size 4, timer] [meter Vote, balance 7, TN 11, Crew vs Guild]""",
}


def is_offer(mail):
    return 'Reply "yes"' in mail.text


class Table:
    """Whatever it lacks is the campaign's."""

    def __init__(self, make, rules):
        self.campaign, self._beats = make(rules, (ANN, BOB, CAT, DAN)), itertools.count(1)
        self.opening = self.referee(f"[post]It begins.[/post]\n{SETUPS[rules]}")
        assert "refused" not in self.opening.what, self.opening

    def __getattr__(self, name):
        return getattr(self.campaign, name)

    def act(self, text, sender=ANN):
        return self.reply(sender, self.opening.table, f"She acts, beat {next(self._beats)}.\n\n{text}")

    def rule(self, answer):
        return self.reply(REF, self.act("[task Overload, ability Hacker, asset Drone]").to(REF), answer)

    def rolled(self):
        """Of each challenge: its meter, modifier and TN, and whether an asset rolled."""
        return [
            (each["meter"]["name"], each.get("modifier"), each["target"], "other_dice" in each)
            for each in self.log()
        ]
