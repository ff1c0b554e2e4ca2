"""Random play by mail. PBEM_STATEFUL_GAMES sets how many games of each system are played."""

import logging
import os
import shutil
import tempfile
from collections import Counter
from pathlib import Path

import msgspec
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from pbem.chronicle import log
from pbem.game.scenes import turns
from pbem.store.model.scenes import PastScene
from tests.support.reactor import Stage, refused
from tests.support.table import ANN, BOB, CAT, DAY, HOUR, REF, Campaign

pick = st.sampled_from
PLAYERS = pick((ANN, BOB, CAT))
FACES = {"crs": 10, "traveller": 6}
METERS = {
    "crs": "[meter Overload, size 6, TN 10, wins, standing action +1] [set Door, TN 13]"
    "[meter Damage, 3/4, negative, TN 9, penalty 1 per 2] [meter Vote, balance 5, TN 9, Crew vs Guild]",
    "traveller": "[meter Overload, size 6, Easy, wins] [set Door, Average, 1 min]"
    "[meter Damage, 3/4, negative, penalty 1 per 2] [meter Vote, balance 5, Easy, Crew vs Guild]",
}
AIMS = ("Overload", "Overload", "Damage", "Vote, Crew", "Vote, Guild", "Door")
CLAUSES = {
    "crs": ("", "", "asset Drone", "ability Hacker, asset Drone", "with Gus", "with Fin and Hal", "with Hal"),
    "traveller": ("", "", "", "Engineering, Edu", "hasty", "uncertain", "hazardous"),
}
TERMS = {
    "crs": ("action +3", "TN 18", "-4", "+5", "no asset", "asset Drone", "no team", "teamwork +2"),
    "traveller": ("Easy", "Formidable", "-4", "+5", "hazardous", "harder"),
}
EITHER = ("success", "also Damage", "secret")
COMMANDS = (
    *(
        "[next round]",
        "[meter Damage, +1]",
        "[meter Overload, -2]",
        "[meter Vote, +1]",
        "[meter Meltdown, -1]",
    ),
    *("[meter Damage, remove]", "[meter Damage, 2/4, negative]", "[refresh Drone for Fin]", "[end scene]"),
    *("[house team picks]", "[house no team picks]", "[house fixed order]", "[house no fixed order]"),
    *("[away as Hal]", "[pass as Gus]", "[task Overload, as Fin]", "[leave as Hal]"),
    *("[sheet Hal, player cat@example.org]", "[post][task Overload, as Gus][/post]"),
)


class Failures(logging.Handler):
    """The moderator survives its own faults, and logs them."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(self.format(record))


class Play(RuleBasedStateMachine):
    system = "crs"

    def __init__(self):
        super().__init__()
        self.folder, self.failures, self.stage = Path(tempfile.mkdtemp()), Failures(), None
        self.scenes, self.refreshed, self.unbound = 0, Counter(), set()
        logging.getLogger("pbem").addHandler(self.failures)

    def teardown(self):
        logging.getLogger("pbem").removeHandler(self.failures)
        if self.stage:
            self.stage.close()
        shutil.rmtree(self.folder)

    @property
    def game(self):
        return self.stage.game

    @property
    def scene(self):
        return self.stage.scene

    def standing(self):
        return [each for each in log.actions(self.stage.store) if each.status == "rolled"]

    def next_scene(self):
        self.scenes += 1
        return f"[scene Act {self.scenes}] {METERS[self.system]} [meter Meltdown, size 4, timer]"

    def post(self, player, tags):
        self.stage.campaign.now += 600  # or a run of refusals would look like an auto-responder
        mails = self.stage.act(player, tags)
        owed_words = "uncertain" in tags and mails.seen_by(REF)
        assert mails.seen_by(player) or owed_words or self.game.person_at(player).left, (
            "a tag went unanswered"
        )
        return mails

    def command(self, tags):
        self.stage.campaign.now += 600
        mails = self.stage.referee(tags)
        assert mails, "a command went unanswered"
        return mails

    def load(self, random):
        """Every roll's dice come from hypothesis, so that a game can be replayed."""
        for _ in range(400):
            faces = random.choices(range(1, FACES[self.system] + 1), k=4)
            self.stage.dice(*faces[:2], asset=faces[2:], time=(3, 3, 3), mishap=(3, 3, 3))

    @initialize(
        house=pick(("", "[house team picks]", "[house fixed order]")), random=st.randoms(use_true_random=True)
    )
    def open(self, house, random):
        self.stage = Stage(
            lambda *args: Campaign(self.folder, *args), house + self.next_scene(), 3, self.system
        )
        self.load(random)

    @precondition(lambda self: not self.scene.meters)
    @rule()
    def begin_again(self):
        self.command(self.next_scene())

    @rule(data=st.data(), aim=pick(AIMS), private=pick((False,) * 7 + (True,)), anyone=PLAYERS)
    def act(self, data, aim, private, anyone):
        tag = f"[task {aim}, {data.draw(pick(CLAUSES[self.system]))}]"
        self.post(anyone, f"[private]{tag}[/private]" if private else tag)

    @rule(data=st.data(), aim=pick(AIMS))
    def the_rest_act(self, data, aim):
        for character in turns.awaited(self.game, self.scene, self.stage.now):
            self.post(
                self.stage.address_of(character), f"[task {aim}, {data.draw(pick(CLAUSES[self.system]))}]"
            )

    @rule(
        player=PLAYERS,
        tag=pick(("[pass]", "[pass]", "[away for 2 days]", "[back]", "[pick Fin]", "[pick Gus]")),
    )
    def speak(self, player, tag):
        self.post(player, tag)

    @precondition(lambda self: self.game.waiting)
    @rule(data=st.data())
    def rule_on_one(self, data):
        id = data.draw(pick([each.id for each in self.game.waiting]))
        self.command(f"[rule {id}, {data.draw(pick(('ok', 'no', *TERMS[self.system], *EITHER)))}]")

    @precondition(lambda self: self.game.rulings)
    @rule()
    def allow_all(self):
        self.command(" ".join(f"[rule {id}, ok]" for id in self.game.rulings))

    @precondition(lambda self: self.standing())
    @rule(data=st.data(), undo=st.booleans())
    def amend_or_undo(self, data, undo):
        id, terms = data.draw(pick(self.standing())).id, data.draw(pick((*TERMS[self.system], *EITHER)))
        self.command(f"[undo {id}]" if undo else f"[rule {id}, {terms}]")

    @rule(tag=pick(COMMANDS))
    def direct(self, tag):
        scene = self.scene.number
        if not refused(self.command(tag)) and "refresh" in tag:
            self.refreshed[scene, "Fin", "Drone"] += 1

    @rule(seconds=pick((HOUR, DAY, 2 * DAY, 4 * DAY)))
    def wait(self, seconds):
        before = msgspec.structs.replace(self.scene)
        mails, scene = self.stage.wait(seconds), self.scene
        if (scene.round, scene.deadline, scene.closing) != (before.round, before.deadline, before.closing):
            assert mails.seen_by(REF), "a deadline passed and nobody was told"
        assert not scene.deadline or scene.deadline >= self.stage.now or scene.closing

    @rule()
    def restart(self):
        before = repr(self.game)
        self.stage.restart()
        assert repr(self.game) == before

    @precondition(lambda self: self.scene.round and not self.game.waiting and not self.scene.picks)
    @rule(data=st.data(), aim=pick(AIMS), player=PLAYERS)
    def roll_and_undo(self, data, aim, player):
        self.stage.wait(601)
        scene = msgspec.json.decode(msgspec.json.encode(self.scene), type=type(self.scene))
        if not scene.round or (scene.deadline or 1e99) < self.stage.now + HOUR:
            return
        known = {each.id for each in self.standing()}
        self.post(player, f"[task {aim}, {data.draw(pick(CLAUSES[self.system][:4]))}]")
        if self.game.rulings:
            self.allow_all()
        rolled = [each for each in self.standing() if each.id not in known]
        if len(rolled) != 1 or self.game.waiting:
            return
        self.command(f"[undo {rolled[0].id}]")
        after = self.scene if self.scene.number == scene.number else None
        after = after or self.stage.store.find(f"scene {scene.number}", PastScene).scene
        assert (after.spent, after.time) == (scene.spent, scene.time)
        for name, meter in scene.meters.items():
            now = after.meters[name]
            if meter.gauge.kind != "timer":  # ticks stand, and so does netting
                assert now.gauge.value + now.surplus + now.pending == meter.gauge.value + meter.pending
        if after.round == scene.round and not after.ending:
            others = {name: id for name, id in scene.turns.items() if name != rolled[0].actor.id}
            assert after.turns == others

    @invariant()
    def nothing_failed(self):
        assert self.failures.records == []

    @invariant()
    def meters_are_within_bounds(self):
        for meter in self.scene.meters.values():
            assert meter.gauge.low <= meter.gauge.value <= meter.gauge.high
            assert not meter.gauge.won and not meter.gauge.lost

    @invariant()
    def assets_and_turns_are_used_once(self):
        standing = self.standing()
        assets = Counter(
            (each.scene, each.actor.name, each.result.asset) for each in standing if each.result.other_dice
        )
        assert all(count <= 1 + self.refreshed[key] for key, count in assets.items())
        if not self.scene.round:  # rounds bind only what is declared while they run
            self.unbound |= {each.serial for each in (*standing, *self.game.waiting)}
        in_rounds = [each for each in standing if each.takes_turn and each.serial not in self.unbound]
        actions = Counter((each.scene, each.roll.round, each.actor.id) for each in in_rounds)
        assert max(actions.values(), default=1) == 1

    @invariant()
    def whatever_waits_has_someone_to_wait_for(self):
        game, scene = self.game, self.scene
        asked = [id for id in game.rulings if id in scene.turns.values()]
        awaited = [each for each in game.party if each.id not in scene.turns]
        assert not scene.closing or asked
        assert not game.ready or asked or (awaited and scene.deadline)
        if scene.turns:
            assert scene.deadline and (asked or awaited or scene.picks)


class TravellerPlay(Play):
    system = "traveller"


TestCrs, TestTraveller = Play.TestCase, TravellerPlay.TestCase
TestCrs.settings = TestTraveller.settings = settings(
    max_examples=int(os.environ.get("PBEM_STATEFUL_GAMES", "12")),
    stateful_step_count=40,
    derandomize=True,
    phases=[Phase.generate],  # shrinking a game played by mail takes minutes
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
