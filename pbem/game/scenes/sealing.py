"""Sealed rounds: nobody sees an action before all are in, or time is up.

An action waits first for the referee's sheet, and then for the release, at which all of them roll.
"""

from msgspec import structs

from pbem.game.people import roster
from pbem.game.scenes import teams, turns
from pbem.game.tasks import referring, set_tasks, waiting
from pbem.game.update import Notice, PostUpdate, Update
from pbem.game.views.players import Pose, remark
from pbem.store.model.actions import Action
from pbem.store.model.conversations import REFEREES
from pbem.store.model.game import Game
from pbem.store.model.people import CharacterId, Person
from pbem.store.model.rulings import TextId
from pbem.store.model.scenes import Scene, SealedPost
from pbem.tags.mistake import Mistake


def set_sealed(update: PostUpdate, scene: Scene, sealed: bool | None) -> None:
    """A sealed scene has rounds, with or without meters."""
    if sealed is None or sealed == scene.sealed:
        return
    scene.sealed = sealed
    update.tell_scene(scene, remark("scene_sealed" if sealed else "scene_unsealed"))
    if sealed and not scene.round:
        turns.start_rounds(update, scene)
        update.boards_changed.add(scene.number)
    elif not sealed:
        _refer_all(update, scene)
        release(update, scene, every_round=True)
        if not scene.meters:
            turns.stop_rounds(update, scene)


def holds(update: PostUpdate, scene: Scene, action: Action) -> bool:
    """The other rolls of a player's post would give its action away, so they wait with it."""
    if not scene.sealed:
        return False
    own = not update.by_referee and action.declaration.audience == scene.audience
    return action.takes_turn or (own and (update.acts or bool(held_for(update.game, scene, update.author))))


def held_for(game: Game, scene: Scene, player: Person) -> SealedPost | None:
    """What a player's further words would join. It is a new one if their action came with none."""
    if not scene.sealed or player.is_referee:
        return None
    if posts := [each for each in scene.sealed_posts if each.author == player.id]:
        return min(reversed(posts), key=lambda each: each.round)
    own = [each.id for each in game.characters_of(player.id) if _is_held(game, scene, each.id)]
    return SealedPost(player.id, scene.round, own) if own else None


def _is_held(game: Game, scene: Scene, character: CharacterId) -> bool:
    action = waiting.find(game, scene.turns.get(character))
    return bool(action and action.waits_for) or scene.turns.get(character, "") is None


def add_words(update: PostUpdate, scene: Scene, post: SealedPost, words: Pose) -> None:
    """An afterthought would give the action away. Referees who have had the sheet get it now."""

    def joined(earlier: str, text: str) -> str:
        return update.keep_text(f"{update.text(TextId(earlier))}\n\n{text}" if earlier else text)

    post.words, post.byline = joined(post.words, words.text), post.byline or words.name
    post.pose = joined(post.pose, update.post.open_pose or words.text)
    if update.post.confided:
        post.confided = joined(post.confided, update.post.confided)
    if all(each is not post for each in scene.sealed_posts):
        scene.sealed_posts.append(post)
    if _waiting_for(update, scene, "release"):
        update.tell_referees(remark("sealed_words_came_late", name=words.name))
        update.tell_referees(words)
    update.answer(remark("sealed_words_added", round=post.round))


def hold_post(
    update: PostUpdate, scene: Scene, character: CharacterId, round: int, adds: bool = False
) -> None:
    """Its words replace those of the character's earlier post, unless it `adds` to that."""
    post = update.sealed.get(scene.number)
    if not post:
        post = update.sealed[scene.number] = _sealed(update, round)
        scene.sealed_posts.append(post)
    post.round = min(post.round, round)
    if not adds and post.has_text and update.speaks_in(scene):
        update.replaces_post |= drop_posts(scene, character, round, but=post)
    post.characters = [*post.characters, character]


def _sealed(update: PostUpdate, round: int) -> SealedPost:
    post, confided = SealedPost(update.author.id, round), update.post.confided
    if not update.by_referee:
        pose = update.post.open_pose
        post.pose, post.confided = pose and update.keep_text(pose), confided and update.keep_text(confided)
    return post


def drop_posts(scene: Scene, character: CharacterId, round: int, but: SealedPost | None = None) -> bool:
    """One that carries another character's action too stays. True if any words were dropped."""
    own = [
        each
        for each in scene.sealed_posts
        if each is not but and each.round == round and set(each.characters) == {character}
    ]
    scene.sealed_posts = [each for each in scene.sealed_posts if all(each is not one for one in own)]
    return any(each.words for each in own)


def send_receipts(update: PostUpdate) -> None:
    """None for a post that was the last one in, and has gone out at once. One with no words is not kept."""
    for number, post in update.sealed.items():
        scene = update.scene(number)
        if any(each is post for each in scene.sealed_posts):
            for character in dict.fromkeys(post.characters):
                _send_receipt(update, scene, character)
        if not (post.has_text or update.post.has_post_block or update.post.posted_to):
            scene.sealed_posts = [each for each in scene.sealed_posts if each is not post]


def _send_receipt(update: PostUpdate, scene: Scene, character: CharacterId) -> None:
    game = update.game
    own = [each for each in update.declared if each.actor.id == character and each.takes_turn]
    facts = {"replaced": update.replaces_post, "referee": update.by_referee}
    for action in own:
        terms = update.system.words.write_terms(action.declaration.terms)
        declared = {"label": action.label or "task", "approach": action.aim.approach, "terms": terms}
        more = {"round": scene.round + (action.waits_for == "round"), "team": action.declaration.terms.team}
        update.answer(remark("sealed_receipt", name=action.actor.name, **declared, **more, **facts))
    if not own and scene.turns.get(character, "") is None:
        update.answer(remark("sealed_pass", name=game.characters[character].name, round=scene.round))


def _waiting_for(update: Update, scene: Scene, what: str) -> list[Action]:
    found = (each for each in waiting.in_scene(update.game, scene) if each.waits_for == what)
    return sorted(found, key=lambda each: each.serial)


def _refer_all(update: Update, scene: Scene) -> list[Action]:
    """Gives those that need a ruling."""
    sealed = [referring.numbered(update, scene, each) for each in _waiting_for(update, scene, "sheet")]
    teams.form(update, scene, sealed)
    referred = []
    for action in _waiting_for(update, scene, "sheet"):
        try:
            found = referring.as_things_stand(update, scene, structs.replace(action, waits_for="release"))
            referred += [action] * referring.refer_or_ready(update, scene, found)
        except Mistake as mistake:
            referring.lapse_for(update, scene, action, mistake)
    return referred


def send_sheet(update: Update, scene: Scene) -> None:
    """If any action needs a ruling: every pose, with a request or with why it needs none."""
    referred = {each.actor.id: each for each in _refer_all(update, scene) if each.takes_turn}
    if not referred:
        return
    game = update.game
    silent = [each.name for each in turns.awaited(game, scene, update.arrived)]
    early = scene.deadline is None or update.now < scene.deadline
    update.tell_referees(
        remark("sealed_sheet", name=scene.name, round=scene.round, silent=silent, early=early)
    )
    _show_poses(update, scene, referred)
    for action in _waiting_for(update, scene, "release"):
        if action.takes_turn and action.id in game.ready:
            terms = update.system.words.write_terms(action.terms)
            facts = {"name": action.actor.name, "label": action.label, "terms": terms}
            update.tell_referees(remark("needs_no_ruling", id=action.id, **facts))
    for name in _passing(update, scene):
        update.tell_referees(remark("sheet_pass", name=name))


def _show_poses(update: Update, scene: Scene, referred: dict[CharacterId, Action]) -> None:
    posts: dict[CharacterId, list[SealedPost]] = {}
    for post in scene.sealed_posts:
        if post.has_text and post.round <= scene.round:
            whose = next((id for id in post.characters if id in referred), post.characters[0])
            posts.setdefault(whose, []).append(post)
    for id, own in posts.items():
        _show_own(update, own, update.game.characters[id].name, referred.get(id))


def _show_own(update: Update, posts: list[SealedPost], name: str, referred: Action | None) -> None:
    """Private words stand apart. Those of the post in hand reach the referee as any post's do."""
    pose = "\n\n".join(update.text(TextId(post.pose)) for post in posts if post.pose)
    if referred:
        update.poses[referred.id] = pose
    elif pose:
        update.tell(Notice(REFEREES, Pose(name, pose), retold=True))
    in_hand = update.sealed.values() if isinstance(update, PostUpdate) else ()
    for post in posts:
        if post.confided and post not in in_hand:
            confided = Pose(name, update.text(TextId(post.confided)), private=True)
            update.tell(Notice(REFEREES, confided, retold=True))


def _passing(update: Update, scene: Scene) -> list[str]:
    return roster.names_of(update.game, [id for id, taken in scene.turns.items() if taken is None])


def release(update: Update, scene: Scene, every_round: bool = False) -> None:
    """The posts go out in one mail, and with them the results of the actions that are now free to roll."""
    posts, actions = _take_posts(scene, every_round), _waiting_for(update, scene, "release")
    if not (posts or actions) and (scene.picks or not _passing(update, scene)):
        return
    update.unsealed += [(scene.audience, post) for post in posts]
    update.tell_scene(scene, remark("round_unsealed", round=scene.round, passing=_passing(update, scene)))
    thread = update.notices[-1].thread or scene.thread
    for action in actions:
        waiting.replace(update.game, structs.replace(action, waits_for=""))
        set_tasks.list_on_use(update.game, action)
        if action.declaration.audience == scene.audience:
            update.record_source(structs.replace(update.source(action), thread=thread))


def _take_posts(scene: Scene, every_round: bool) -> list[SealedPost]:
    posts = scene.sealed_posts
    scene.sealed_posts = [] if every_round else [each for each in posts if each.round > scene.round]
    return [each for each in posts if every_round or each.round <= scene.round]
