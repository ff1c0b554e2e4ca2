"""Offering to part a post from its asides, so that one word sends each part to its own audience."""

from pbem.moderator.incoming.asking import edges
from pbem.moderator.incoming.sharing import signs
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.questions import Decision
from pbem.tags.asides import Aside
from pbem.tags.edges import with_asides


def offer(post: ReadPost) -> tuple[dict[str, Decision], dict[str, object]]:
    """The words that choose it, and the facts that say what it would do."""
    if not (asides := signs.covered(post)):
        return {}, {}
    text = post.mail.text
    decision = edges.deciding(post, with_asides(signs.sound_marks(post), asides))
    has_rest = signs.leave_some(post, asides)
    facts: dict[str, object] = {
        "aside": [edges.in_short(text.text[each.start : each.end]) for each in asides if not each.whom],
        "told": [_told(post, each) for each in asides if each.whom],
        "has_rest": has_rest,
    }
    return dict.fromkeys(("split",) if has_rest else ("send", "split"), decision), facts


def _told(post: ReadPost, aside: Aside) -> tuple[list[str], str]:
    """Who would get it, and its words."""
    names = dict.fromkeys(each.name for each in signs.listeners(post, aside))
    return list(names), edges.in_short(post.mail.text.text[slice(*aside.said)])
