"""The parts of a post that have an audience each, and which of them a file belongs with."""

from contextlib import suppress

from pbem.game.people import naming
from pbem.game.scenes.in_play import side_scene_called
from pbem.moderator.incoming.stages import ReadPost, paragraphs
from pbem.store.model import styles
from pbem.store.model.conversations import TABLE, Audience, in_private
from pbem.store.model.posts import File, Paragraphs
from pbem.tags import commands as c
from pbem.tags.file_words import Mention, mention
from pbem.tags.mistake import Mistake
from pbem.tags.post import written_in
from pbem.tags.signatures import own_length

Part = Paragraphs | c.Order  # a kind of block, with no text; or an order that passes words to players
OUTSIDE = Paragraphs("")
_A_SIGN_OFF = 25  # characters


def told(order: object) -> str:
    return c.words_of(order.command) if isinstance(order, c.Order) else ""


def audience_of(post: ReadPost, part: Part) -> Audience:
    if isinstance(part, c.Order):
        return _listeners(post, part)
    if part.block == "private":
        return in_private(post.mail.author)
    if not part.block:
        return post.conversation.audience
    scene = side_scene_called(post.mail.hosted.game, post.mail.author, part.scene) if part.scene else None
    return scene.audience if scene else TABLE


def _listeners(post: ReadPost, order: c.Order) -> Audience:
    """The table, where no narrower audience is certain."""
    game = post.mail.hosted.game
    if isinstance(order.command, c.Tell):
        with suppress(Mistake):
            names = naming.split_names(game, order.command.whom)
            return in_private(post.mail.author, *(naming.person_called(game, name) for name in names))
    answered = post.mail.lineage.answered
    if (
        isinstance(order.command, c.Rule)
        and answered
        and answered.other
        and order.command.id in answered.about
    ):
        return in_private(game.people[answered.other.person])
    return TABLE


def text_of_part(post: ReadPost, part: Part) -> str:
    return told(part) if isinstance(part, c.Order) else written_in(post.reading.post, part.block, part.scene)


def _written(post: ReadPost) -> list[tuple[Part, str]]:
    worded = (each for each in post.reading.post.parts if isinstance(each, Paragraphs))
    blocks = dict.fromkeys(Paragraphs("", each.block, each.scene) for each in worded)
    parts: list[Part] = [*blocks, *post.reading.orders]
    return [(part, text) for part in parts if (text := text_of_part(post, part))]


def homes_of_files(post: ReadPost) -> dict[File, Part]:
    """Of those that have a sure one."""
    kinds = list(filter(None, (post.reading.post.files, _loose_pictures(post))))
    parts = _written(post) if kinds else []
    found = {file: _home(post, parts, file, len(files) > 1) for files in kinds for file in files}
    return {file: part for file, part in found.items() if part and _has_listeners(post, part)}


def pictures_in_blocks(post: ReadPost) -> dict[File, Part]:
    return {file: part for part, text in _written(post) if part != OUTSIDE for file in styles.files_in(text)}


def _loose_pictures(post: ReadPost) -> list[File]:
    """Those outside the blocks. A referee's stay where they stand, unless the post is split."""
    if post.mail.author.is_referee and not post.mail.incoming.decision.is_split:
        return []
    outside = [
        each.text for each in post.reading.post.parts if isinstance(each, Paragraphs) and not each.block
    ]
    return styles.files_in("".join(outside))


def _home(post: ReadPost, parts: list[tuple[Part, str]], file: File, one_of_several: bool) -> Part | None:
    """The part that speaks of it most surely, if no other leaves a doubt."""
    if holder := next((part for part, text in parts if part != OUTSIDE and file.digest in text), None):
        return holder
    said = [(mention(styles.plain(text), file.name, one_of_several), part) for part, text in parts]
    if post.mail.incoming.decision.is_split:
        return _as_shown(said)
    return OUTSIDE if _stands_among_words(post, file, said) else _surest(said)


def _surest(said: list[tuple[Mention, Part]]) -> Part | None:
    (best, part), (second, _) = [*sorted(said, key=lambda each: -each[0]), *[(Mention.NONE, OUTSIDE)] * 2][:2]
    is_sure = best > max(second, Mention.SURE) or (best is Mention.SURE and not second)
    return part if is_sure else None


def _stands_among_words(post: ReadPost, file: File, said: list[tuple[Mention, Part]]) -> bool:
    """With more of the open words below it. Apple Mail puts a mere attachment at their end."""
    if any(each for each, part in said if part != OUTSIDE):
        return False
    below = written_in(post.reading.post, "").partition(styles.file_mark(file))[2]
    return own_length(styles.plain(styles.FILE.sub("", below)).strip(), post.mail.author.name) > _A_SIGN_OFF


def _as_shown(said: list[tuple[Mention, Part]]) -> Part | None:
    """Its sender is shown where it would go, so the likeliest will do. Of equals that is the narrower."""
    best = max((each for each, _ in said), default=Mention.NONE)
    likeliest = [part for each, part in said if each == best]
    if not best and OUTSIDE in likeliest:
        return OUTSIDE
    narrower = [part for part in likeliest if part != OUTSIDE] or likeliest
    return narrower[0] if len(narrower) == 1 else None


def _has_listeners(post: ReadPost, part: Part) -> bool:
    if isinstance(part, c.Order):
        return bool(part.tag)
    if part.block == "private":
        return not post.mail.author.is_referee or post.mail.incoming.decision.is_split
    return part.block == "post" or post.spoken


def likely_scene(post: ReadPost, files: list[File]) -> str:
    """The one side scene that the post may mean these files for sooner than the table."""
    shared = _shared_words(post)
    hinting = {scene for scene, text in shared.items() for file in files if mention(text, file.name, False)}
    scenes = hinting - {""} if hinting else set(shared)
    return scenes.pop() if len(scenes) == 1 else ""


def _shared_words(post: ReadPost) -> dict[str, str]:
    """By the side scene that their block names."""
    reading = post.reading
    for_table = paragraphs(reading.prose if post.spoken else "", reading.posted)
    return reading.posted_to | ({"": for_table} if for_table else {})
