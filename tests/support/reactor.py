"""A scene to play in: four characters and the rule text's reactor."""

import itertools

from tests.support.table import ANN, BOB, CAT, DAN, REF

SHEETS = {
    ANN: "[sheet Fin, player ann@example.org, ability Hacker, ability Medic, asset Drone, asset Toolkit]",
    BOB: "[sheet Gus, player bob@example.org, ability Welder, asset Drone]",
    CAT: "[sheet Hal, player cat@example.org, ability Pilot]",
    DAN: "[sheet Ivy, player dan@example.org, ability Chemist]",
}
TRAVELLERS = {
    ANN: "[sheet Fin, player ann@example.org, UPP 7A9877, Engineering-2]",
    BOB: "[sheet Gus, player bob@example.org, UPP 777767, Engineering-0]",
    CAT: "[sheet Hal, player cat@example.org, UPP 777777, Engineering-1]",
    DAN: "[sheet Ivy, player dan@example.org, UPP 777777, Pilot-1]",
}
REACTOR = (
    "[scene Reactor, deadline 3 days]\n[meter Overload, size 6, TN 12, wins]\n"
    "[meter Damage, 4/6, negative, TN 14, penalty 1 per 2]\n[meter Meltdown, size 4, timer]\n"
)
# With standing modifiers of 0, an action rolls at once and its dice are its total.
DRILL = (
    "[scene Drill]\n[meter Overload, size 6, TN 10, wins, standing action +0]\n"
    "[meter Meltdown, size 4, timer]\n"
)
VOTE = "[scene Council]\n[meter Vote, balance 7, TN 11, Crew vs Guild, standing action +0]\n"


class Stage:
    """A campaign whose scene is set. Whatever it lacks is the campaign's."""

    def __init__(self, make, scene=DRILL, players=2, rules="crs", extra=""):
        self.players = (ANN, BOB, CAT, DAN)[:players]
        self.campaign, self._beats = make(rules, self.players, extra), itertools.count(1)
        sheets = SHEETS if rules == "crs" else TRAVELLERS
        self.opening = self.referee("\n".join((*map(sheets.get, self.players), scene)))
        assert not refused(self.opening), self.opening

    def __getattr__(self, name):
        return getattr(self.campaign, name)

    def act(self, player, tags, *dice, asset=(), **options):
        """A public post, worded as no other is. Dice are for the next roll to fall."""
        if dice:
            self.dice(*dice, asset=asset)
        options.setdefault("reply_to", self.opening.table if self.opening.public else None)
        beat = next(self._beats)
        return self.post(player, f"Beat {beat}. {tags} End {beat}.", **options)

    def answer(self, mails, words):
        return self.reply(REF, mails.to(REF), words)

    def all_pass(self):
        """Those who have not acted pass. Gives what followed the last."""
        waiting = [self.address_of(each) for each in self.game.party if each.id not in self.scene.turns]
        return [self.act(player, "[pass]") for player in waiting][-1]

    def address_of(self, character):
        return self.game.people[character.player].address

    def board(self):
        return self.referee("[status]").to(REF).text

    def value(self, meter):
        return self.scene.meters[meter].gauge.value


def refused(mails):
    return "refused" in mails.what


def said(mails):
    return "\n".join(mail.text for mail in mails)


def heard(mails):
    """What the table was told."""
    return said(mails.public)
