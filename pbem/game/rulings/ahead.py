"""Terms that the referee gave in answer to a question, kept for the tag that follows."""

from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import remark
from pbem.store.model.actions import Action
from pbem.store.model.rulings import AskRuling, TermsAhead
from pbem.store.model.terms import Terms
from pbem.tags.commands import Rule
from pbem.tags.passages import words

_KEPT = 3  # for each player
_LASTS = 30 * 86400
_STEM = 4  # letters by which "picking" is known for "pick"
_COMMON = frozenset(
    words(
        "a an and any are at but by can could do does for from get had has have how i if in into is it its "
        "may me my no not of off on or our out so that the their them then there this to try up use was we "
        "what will with would yes you your"
    )
)


def keep(update: Update, ruling: AskRuling, answer: Rule) -> None:
    if answer.terms == Terms() or answer.denied:
        return
    about = update.keep_text(f"{update.text(ruling.question)}\n{answer.words}")
    earlier = update.game.terms_ahead.get(ruling.person, [])
    update.game.terms_ahead[ruling.person] = [
        *earlier[1 - _KEPT :],
        TermsAhead(about, answer.terms, update.now),
    ]
    update.tell_person(ruling.person, remark("terms_kept"))


def take(update: PostUpdate, action: Action) -> Terms | None:
    """The latest terms that were given for this task. They serve once."""
    kept = update.game.terms_ahead.get(update.author.id, [])
    if update.question or not action.takes_turn or action.ruling:
        return None
    for each in reversed(kept):
        if update.now - each.at < _LASTS and _fits(update, each, action):
            update.game.terms_ahead[update.author.id] = [other for other in kept if other is not each]
            return each.terms
    return None


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in words(text) if word not in _COMMON}


def _fits(update: PostUpdate, ahead: TermsAhead, action: Action) -> bool:
    """A tag with another purpose, or other means than the referee named, is another task."""
    asked, declared = _stems(update.text(ahead.about)), action.declaration.terms
    name_term = update.system.words.name_term
    given, used = (_stems(str(terms.own.get(name_term, ""))) for terms in (ahead.terms, declared))
    if given and used:
        return bool(given & used)
    if purpose := _stems(f"{action.label} {action.aim.task} {action.aim.meter}"):
        return bool((purpose | used) & asked)
    # With no label, the post's words must speak of it, if there are any.
    pose = _stems(update.post.pose)
    return not pose or bool((pose | used) & asked)
