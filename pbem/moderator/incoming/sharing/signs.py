"""A post's signs of privacy that are no block, and what they likely cover."""

from collections.abc import Iterable
from contextlib import suppress

from msgspec import structs

from pbem.game.people import naming
from pbem.moderator.incoming.sharing import conversation, notes_answered, own_words, scene_words, secrets
from pbem.moderator.incoming.stages import ReadPost, paragraphs
from pbem.store.model.actions import Number
from pbem.store.model.people import Person
from pbem.store.model.posts import Paragraphs
from pbem.store.model.styles import FILE, places_of_quotes, plain
from pbem.tags import commands as c
from pbem.tags import plain_asides
from pbem.tags.aside_readers import Aside
from pbem.tags.asides import asides_in
from pbem.tags.edges import apart, is_edge, words_for_all
from pbem.tags.mistake import Mistake
from pbem.tags.scan import Mark
from pbem.tags.signatures import own_length
from pbem.tags.signs import Names
from pbem.tags.skimming import words
from pbem.tags.unclear_signs import first_sign, sign_in, sign_in_subject, sign_in_tag

_A_GREETING = 3  # words


def unclear_sign(post: ReadPost, text: str) -> str:
    """The first in this text of the post's, or in its subject."""
    names = _names(post)
    return sign_in(text, names) or sign_in_subject(conversation.own_subject(post.mail), names)


def opens_as_private(post: ReadPost, text: str) -> bool:
    """By a label, and not by mere wording."""
    sign = first_sign(text.partition("\n")[0], _names(post))
    opens = sign and not sign.is_sentence and len(words(text[: sign.start])) <= _A_GREETING
    return bool(opens or unclear_sign(post, ""))


def sign_in_prose(post: ReadPost) -> str:
    """The first in its words outside blocks, if they go to others."""
    return unclear_sign(post, own_words.for_all(post, post.reading.prose)) if post.spoken else ""


def sign_in_posts(post: ReadPost) -> str:
    """The first in its post blocks."""
    posted = paragraphs(post.reading.posted, *post.reading.posted_to.values())
    return sign_in(posted, _names(post)) if posted else ""


def sign_in_narration(post: ReadPost) -> str:
    """The first in what the referee writes for a roll that several people see."""
    told = paragraphs(*(text for order in post.reading.orders for text in _narration(post, order.command)))
    return sign_in(plain(told), _names(post)) if told else ""


def _narration(post: ReadPost, command: c.Command) -> Iterable[str]:
    match command:
        case c.WriteTruth():
            return [command.text]
        case c.Tell() if command.whom in post.mail.hosted.game.narration_owed:
            id, texts = Number(command.whom), [command.text]
        case c.Rule() if command.narration:
            id, texts = command.id, list(dict(command.narration).values())
        case _:
            return ()
    ruling = post.mail.hosted.game.rulings.get(id)
    action = getattr(ruling, "action", None) or post.mail.hosted.update(0).action(id)
    return texts if not action or action.declaration.audience.is_shared else ()


def sign_in_rolls(post: ReadPost) -> str:
    return next(iter(_signed_rolls(post).values()), "")


def covered(post: ReadPost, short: bool = False) -> list[Aside]:
    """Nothing, unless it leaves something to post or names a player."""
    found = _covered(post, short)
    return found if any(each.whom or each.scene for each in found) or leave_some(post, found) else []


def _covered(post: ReadPost, short: bool = False) -> list[Aside]:
    """Nothing, if a sign stands beside it."""
    text, marks = post.mail.text, sound_marks(post)
    is_sound = post.reading.blocks_sound or not any(map(is_edge, marks))
    if post.mail.incoming.decision.edges or not is_sound or _cannot_be_parted(post):
        return []
    shared = words_for_all(text.text, marks, post.conversation.audience.is_shared)
    own = shared[: own_length(text.text, post.mail.author.name)]
    asides = asides_in(own, _names(post), short, places_of_quotes(text.styled))
    asides += notes_answered.under_the_note(post, short)
    found = apart(marks, [*(_with_members(post, each) for each in asides), *_rolls_among(post, marks)])
    if asides and not found:
        return []
    found += scene_words.for_side_scenes(post, found, short)
    return found if _is_whole(post, found, marks) else []


def covered_plainly(post: ReadPost) -> list[Aside]:
    """Nothing, unless every aside leaves no doubt of its words or of whom they are for."""
    text, names = post.mail.text, _names(post)
    asides = _covered(post) if sign_in_prose(post) or sign_in_posts(post) else []
    if not asides:
        return []
    own = text.text[: own_length(text.text, post.mail.author.name)]
    are_plain = all(
        plain_asides.is_plain(
            own, each, names, any(each.start < mark.start < each.end for mark in text.marks)
        )
        for each in asides
    )
    is_closed = not names.by_referee and own[asides[0].start] in "(["  # so it may be the whole post
    are_sure = are_plain and (is_closed or leave_some(post, asides))
    return asides if are_sure and asides == _covered(post, short=True) else []


def _rolls_among(post: ReadPost, marks: list[Mark]) -> list[Aside]:
    rolls = _signed_rolls(post)
    return [Aside(each.start, each.end) for each in marks if each.tag in rolls]


def _cannot_be_parted(post: ReadPost) -> bool:
    """A subject's sign covers all of it, and nothing shows whose a picture in a post block is."""
    posted = (
        each for each in post.reading.post.parts if isinstance(each, Paragraphs) and each.block == "post"
    )
    has_picture = any(FILE.search(each.text) for each in posted) and sign_in_posts(post)
    return bool(has_picture or (post.conversation.audience.is_shared and unclear_sign(post, "")))


def sound_marks(post: ReadPost) -> list[Mark]:
    """But for a closer such as [/whisper], which may be an aside's."""
    marks = post.mail.text.marks
    return [each for each in marks if (each.verb, each.flaw) != ("/private", "block_misspelt")]


def _is_whole(post: ReadPost, asides: list[Aside], marks: list[Mark]) -> bool:
    closers = set(post.mail.text.marks).difference(marks)
    return all(any(each.start < mark.start < each.end for each in asides) for mark in closers)


def leave_some(post: ReadPost, asides: list[Aside]) -> bool:
    text = post.mail.text.text
    covers = sum(len("".join(text[each.start : each.end].split())) for each in asides)
    return len("".join(text[: own_length(text, post.mail.author.name)].split())) > covers


def _with_members(post: ReadPost, aside: Aside) -> Aside:
    """It is kept back, unless each of its names is that of one other player."""
    whom = tuple(_known_as(post, name) for name in aside.whom)
    has_words = post.mail.text.text[slice(*aside.said)].strip()
    return structs.replace(aside, whom=whom if all(whom) and has_words else ())


def _known_as(post: ReadPost, typed: str) -> str:
    for name in (typed, typed.split()[0]):
        with suppress(Mistake):
            person = naming.person_called(post.mail.hosted.game, name)
            return "" if person.is_referee or person.id == post.mail.author.id else name
    return ""


def listeners(post: ReadPost, aside: Aside) -> list[Person]:
    return [naming.person_called(post.mail.hosted.game, name) for name in aside.whom]


def _signed_rolls(post: ReadPost) -> dict[str, str]:
    orders = () if post.mail.author.is_referee or not post.spoken else post.reading.orders
    tags = (each.tag for each in orders if not each.block and secrets.rolls_openly(each))
    return {tag: sign for tag in tags if (sign := sign_in_tag(tag))}


def _names(post: ReadPost) -> Names:
    return conversation.names_for(post.mail)
