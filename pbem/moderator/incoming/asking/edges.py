"""Blocks that a mail's sender meant but did not type soundly. They are shown, and one word agrees to them."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from pbem.moderator.incoming.stages import ReadPost, Weighed
from pbem.moderator.outcomes import Refused
from pbem.moderator.outgoing import corrections
from pbem.store.model.questions import Decision, Edges
from pbem.tags.edges import is_edge, likely_edges
from pbem.tags.mistake import Mistake
from pbem.tags.passages import fingerprint
from pbem.tags.scan import Mark

_MENDABLE = ("block_misspelt", "block_unclosed", "block_unopened", "private_inline", "tag_unclosed")
_SHOWN = 12  # words at each end of a block


def deciding(post: ReadPost, edges: Sequence[Mark]) -> Decision:
    """That these are all the edges of its blocks."""
    kept = tuple((each.start, each.end, each.verb, each.body) for each in edges)
    return structs.replace(post.mail.incoming.decision, edges=Edges(fingerprint(post.mail.text.text), kept))


def as_agreed(mail: Weighed) -> Weighed:
    """Should the mail's text read otherwise by now, its sender is asked again."""
    agreed, text = mail.incoming.decision.edges, mail.text
    if not agreed or agreed.text != fingerprint(text.text):
        return mail
    marks = [*(each for each in text.marks if not is_edge(each)), *(Mark(*each) for each in agreed.marks)]
    marks.sort(key=lambda each: (each.start, each.end))
    return structs.replace(mail, text=structs.replace(text, marks=marks))


def offer_likely_edges(post: ReadPost) -> Refused | None:
    reading, text = post.reading, post.mail.text
    if reading.blocks_sound or post.mail.incoming.decision.edges:
        return None
    faults = [
        each for each in reading.faulty if each.mistake.phrase in _MENDABLE and "block" in each.mistake.facts
    ]
    if not faults or not (edges := likely_edges(text.text, text.marks)):
        return None
    likely = Mistake("likely_blocks", blocks=list(_blocks(text.text, edges)))
    reading.tags = [structs.replace(faults[0], mistake=likely)]
    meant = deciding(post, edges)
    meant = structs.replace(meant, mends=(*meant.mends, ()))  # a round of mending, in which no tag changed
    return corrections.send_back(
        post, [post], {"yes": structs.replace(post, mail=post.mail.with_decision(meant))}
    )


def _blocks(text: str, edges: Sequence[Mark]) -> Iterator[tuple[str, str]]:
    """Each opener, and the words in its block."""
    openers: list[Mark] = []
    for edge in edges:
        if edge.verb.startswith("/"):
            opener = openers.pop()
            yield opener.tag[1:-1], in_short(text[opener.end : edge.start])
        else:
            openers.append(edge)


def in_short(text: str) -> str:
    """With no tag left in it, so that we can quote it."""
    words = text.replace("[", "‹").replace("]", "›").split()
    return " ".join([*words[:_SHOWN], "…", *words[-_SHOWN:]] if len(words) > 2 * _SHOWN else words)[:500]
