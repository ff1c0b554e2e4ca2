"""Which part of the game carries out each command."""

from typing import assert_never

from pbem.game import house_rules, pausing, seeds, status, topics
from pbem.game.people import adjusting, inviting, joining, sheets
from pbem.game.rulings import second_answers, settling, telling
from pbem.game.scenes import (
    choosing,
    initiative,
    meters,
    opening,
    passing,
    refreshing,
    rounds,
    sealing,
    side_scenes,
)
from pbem.game.scenes.in_play import scene_for
from pbem.game.tasks import (
    amending,
    changing,
    declaring,
    narration,
    odds,
    private_results,
    rolling,
    set_tasks,
    undoing,
)
from pbem.game.update import PostUpdate
from pbem.game.views.players import remark
from pbem.store.model.scenes import Scene
from pbem.tags import commands as c
from pbem.tags.mistake import Mistake


def obey(update: PostUpdate, scene: Scene, order: c.Order) -> None:
    match command := order.command:
        case c.Roll():
            declaring.roll(update, scene, order, command)
        case c.Task() if command.verb == "odds":
            odds.tell_odds(update, scene, order, command)
        case c.Task():
            declaring.declare(update, scene, order, command)
        case c.Rule():
            if not (second_answers.comes_second(update, command) or changing.is_outdated(update, command)):
                settling.rule(update, command)
        case c.Ask() if update.by_referee:
            raise Mistake("referee_asks", fix="[tell Name] … [/tell]")
        case c.Ask():
            pass  # it is the whole post's question
        case c.Request():
            status.answer_request(update, command)
        case c.Pass():
            passing.pass_turn(update, scene, command)
        case c.Cancel():
            changing.cancel(update, scene, command)
        case c.Mend():
            changing.mend(update, scene, order, command)
        case c.Away():
            passing.go_away(update, scene, command)
        case c.Back():
            passing.come_back(update, scene, command)
        case c.Pick():
            rolling.pick(update, scene, command)
        case c.Join():
            joining.join(update, command)
        case c.Leave():
            joining.leave(update, command)
        case c.Invite():
            inviting.invite(update, command)
        case c.Topic():
            topics.change(update, command)
        case c.Share():
            side_scenes.share(update, command)
        case c.WriteSheet():
            sheets.change_sheet(update, command.change)
        case c.Adjust():
            adjusting.adjust(update, command)
        case c.Set():
            set_tasks.set_task(update, scene, order, command)
        case c.SetMeter():
            meters.set_meter(update, scene, order, command)
        case c.House():
            house_rules.set_by_mail(update, scene, command)
        case c.WriteTruth():
            narration.write_truth(update, command)
        case c.Tell():
            telling.tell(update, command)
        case c.OpenScene():
            opening.open_scene(update, scene, command)
            sealing.set_sealed(update, scene_for(update.game, scene.audience), command.sealed)
        case c.EndScene() if choosing.is_over(update, command.scene):
            update.answer(remark("scene_is_over", name=command.scene))
        case c.EndScene():
            opening.end_scene(update, scene)
        case c.Refresh():
            refreshing.refresh(update, scene, command)
        case c.NextRound():
            rounds.next_round(update, scene)
        case c.Initiative():
            initiative.roll(update, scene, order, command)
        case c.Show():
            private_results.show(update, scene, order, command)
        case c.PauseGame():
            pausing.pause(update, command)
        case c.Resume():
            pausing.resume_by_mail(update)
        case c.EndGame():
            pausing.end_game(update)
        case c.Reveal():
            seeds.reveal(update, scene)
        case c.RollMishap():
            amending.call_mishap(update, amending.find_action(update, command.id), command.waived)
        case c.Undo():
            undoing.undo(update, command)
        case _:
            assert_never(command)
