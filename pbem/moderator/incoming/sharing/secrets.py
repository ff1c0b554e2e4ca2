"""Which parts of a post are secrets."""

from itertools import pairwise

from pbem.mail.message import Zone
from pbem.moderator.incoming.sharing.parts import told
from pbem.moderator.incoming.stages import FromMember, ReadPost, paragraphs
from pbem.moderator.outgoing.fingerprints import holds_hidden_working
from pbem.store.model.styles import plain
from pbem.tags import commands as c
from pbem.tags.mistake import Mistake
from pbem.tags.post import FaultyTag
from pbem.tags.verbs import VERBS
from pbem.tokens import REMOVED


def is_secret(tag: c.Order | FaultyTag) -> bool:
    if tag.block == "private":
        return True
    if isinstance(tag, FaultyTag):
        return "secret" in tag.tag.lower()
    match command := tag.command:
        case c.Task() | c.Set():
            return bool(command.terms.secret)
        case c.Roll():
            return command.secret
        case c.SetMeter():
            return bool(command.hidden)
        case c.WriteSheet():
            return command.change.npc
    return isinstance(command, c.WriteTruth | c.Tell)


def rolls_openly(tag: c.Order | FaultyTag) -> bool:
    verb = VERBS.get(tag.tag[1:-1].partition(" ")[0])
    return bool(verb and (verb.rolls or verb.name == "show")) and not is_secret(tag)


def catch_pasted_mail(post: ReadPost) -> None:
    """A mail that the referee pasted has no quote marks, but it has its key or its working."""
    mail, reading = post.mail, post.reading
    if not mail.author.is_referee or mail.shown:
        return
    spoken = paragraphs(post.spoken_words, *(plain(told(each)) for each in reading.orders))
    pasted = REMOVED in spoken or holds_hidden_working(mail.hosted, spoken)
    if pasted or (post.spoken and _mingles_with_private_quote(mail)):
        reading.tags.append(FaultyTag("", Mistake("private_mail_pasted")))
        reading.blocks_sound = False


def _mingles_with_private_quote(mail: FromMember) -> bool:
    """Rewrapping leaves lines of a quote unmarked, so text below a quoted private mail may be part of it."""
    if mail.lineage.answered or all(key.is_copy for key in mail.lineage.keys):
        return False
    return any(
        (above.zone, below.zone) == (Zone.QUOTED, Zone.NEW) for above, below in pairwise(mail.stretches)
    )
