"""Reading a mail: first its text, and once its author is proven, the post in it."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from msgspec import structs

from pbem.game.vocabulary import vocabulary_for
from pbem.mail import text as mail_text
from pbem.mail.message import Stretch, Unreadable, Zone
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.incoming.arriving.lineage import lineage_of
from pbem.moderator.incoming.arriving.set_aside import TOO_LARGE
from pbem.moderator.incoming.asking import following
from pbem.moderator.incoming.asking.mends import mended
from pbem.moderator.incoming.content.comparing import Compared, compare
from pbem.moderator.incoming.content.new_text import NewText, new_text
from pbem.moderator.incoming.content.post_files import store_files
from pbem.moderator.incoming.content.repeats import sift
from pbem.moderator.incoming.referee import orders
from pbem.moderator.incoming.sharing import conversation
from pbem.moderator.incoming.stages import AtGame, LeftOut, ReadPost, Weighed, WithText
from pbem.store.model.conversations import in_private
from pbem.store.model.mail import SentMail
from pbem.store.model.people import Person
from pbem.store.model.styles import Styled
from pbem.store.model.troubles import Cause
from pbem.tags import post_reader
from pbem.tags.candidates import candidates
from pbem.tags.near_misses import UNKNOWN, widen, with_rolls_doubted
from pbem.tags.passages import fingerprint
from pbem.tags.private_signs import with_referee_unnamed
from pbem.tags.read.messages import with_post_blocks


def read_text(stage: AtGame) -> WithText:
    hosted, incoming = stage.hosted, stage.incoming
    stretches, unreadable = _stretches(stage)
    author, origin = hosted.author(incoming.sender, incoming.origin), incoming.origin
    lineage = lineage_of(hosted, incoming.mail, stretches, author)
    typed = " ".join(each.text for each in stretches if each.zone is Zone.NEW).split()
    words = f"{'gateway' if origin else 'direct'} {fingerprint(*typed)}"
    found = Compared(stretches)
    if author and not (origin and origin.forum):  # a forum's quotes are marked for certain
        found = compare(hosted, incoming.mail, stretches, author, lineage.parent, incoming.confirmed)
    said = _with_blocks(found.stretches, _block_maker(hosted, author, lineage.answered))
    text = new_text(said, author.name if author else "", found.unsure)
    answers_request = bool(lineage.answered and lineage.answered.is_request)
    if author:
        text = _with_near_misses(hosted, author, text, answers_request)
        text = structs.replace(text, marks=with_rolls_doubted(text.text, text.marks, author.is_referee))
        lineage = following.with_correction(hosted, author, lineage, text)
    return WithText(hosted, incoming, stage.site, found.stretches, unreadable, text, lineage, words)


def _block_maker(
    hosted: HostedGame, author: Person | None, answered: SentMail | None
) -> Callable[[str], str]:
    """While the party is split, "everyone" may be just those in one scene. A hidden roll has no table."""
    if not (author and author.is_referee):
        return partial(with_referee_unnamed, names=[each.name for each in hosted.game.referees])
    if hosted.game.side_scenes:
        return str
    about = answered.about if answered and not answered.is_copy else ()
    return partial(
        with_post_blocks,
        vocabulary=cache(partial(vocabulary_for, hosted.game, hosted.context, author, "")),
        settles=bool(about) and not any(id.startswith("H") for id in about),
        players=len(hosted.game.players),
    )


def _with_blocks(stretches: Sequence[Stretch], made: Callable[[str], str]) -> Sequence[Stretch]:
    return [
        structs.replace(each, text=made(each.text), styled=made(each.styled))
        if each.zone is Zone.NEW
        else each
        for each in stretches
    ]


def _with_near_misses(hosted: HostedGame, author: Person, text: NewText, answers_request: bool) -> NewText:
    """Only tasks that are listed for the author count, or an offer would show that another exists."""
    found = candidates(text.text, text.marks)
    if answers_request:  # "Ann: the medic roll is Easy" is a ruling
        found = [each for each in found if not each.has_only_a_label]
    if not found:
        return text
    vocabulary = vocabulary_for(hosted.game, hosted.context, author, "")
    marks, styled = widen(text.text, text.marks, found, vocabulary), Styled(text.styled)
    kept = [mark for mark in marks if mark in text.marks or not styled.is_struck(mark.start, mark.end)]
    is_ruling = answers_request and [(each.start, each.flaw) for each in kept] == [
        (0, UNKNOWN)
    ]  # "[action +3]"
    return structs.replace(text, marks=[] if is_ruling else kept)


def _stretches(stage: AtGame) -> tuple[tuple[Stretch, ...], Cause | None]:
    incoming = stage.incoming
    if incoming.oversize:
        return (), TOO_LARGE
    try:
        return mail_text.read_text(
            incoming.mail, stage.hosted.settings.gateway if incoming.origin else None
        ), None
    except Unreadable as fault:
        return (), Cause(fault.code, dict(fault.facts))


def read_post(mail: Weighed) -> ReadPost:
    hosted, author, text = mail.hosted, mail.author, mail.text
    marks, repeats = mended(text.marks, sift(mail), mail.incoming.decision)
    vocabulary = vocabulary_for(
        hosted.game,
        hosted.context,
        author,
        " ".join(mark.body for mark in marks if mark.verb != "odds").lower(),
    )
    files = store_files(mail)
    reading = post_reader.read_post(files.marked(text.styled), marks, repeats.new, vocabulary)
    reading.post = structs.replace(reading.post, files=tuple(files.attached))
    left_out = LeftOut(
        files.marked(text.unsure), files=files.unsure, with_tags=files.with_tags, new=files.new
    )
    misplaced = author.is_referee and orders.is_only_answers(hosted.game, reading.prose, vocabulary)
    replies_in = in_private(author) if misplaced else conversation.audience_replied_in(mail)
    joined = conversation.joined(mail, replies_in or conversation.audience_of_fresh(mail, reading))
    meters_scene = conversation.side_scene_named(mail, reading, joined.audience)
    return ReadPost(mail, repeats, vocabulary, reading, replies_in, joined, meters_scene, left_out=left_out)
