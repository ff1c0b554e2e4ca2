"""Terms that the referee gave in answer to a question, kept for the tag that follows."""

from msgspec import structs

from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import remark
from pbem.store.model.actions import Action
from pbem.store.model.people import PersonId
from pbem.store.model.rulings import TermsAhead, TextId
from pbem.store.model.terms import Terms
from pbem.tags.commands import Rule
from pbem.tags.mistake import Mistake
from pbem.tags.read.verdicts import read_verdict
from pbem.tags.skimming import words

_KEPT = 3  # for each player
_QUESTION_KEPT = 1000  # characters
_LASTS = 30 * 86400
_STEM = 4  # letters by which "picking" is known for "pick"
_COMMON = frozenset(
    words(
        "a an and any are at but by can could do does for from get had has have how i if in into is it its "
        "may me my no not of off on or our out so that the their them then there this to try up use was we "
        "what will with would yes you your"
    )
)


def keep(update: Update, player: PersonId, question: TextId, answer: Rule) -> None:
    if answer.terms == Terms() or answer.denied:
        return
    about = update.keep_text(f"{update.text(question)}\n{answer.words}")
    earlier = update.game.terms_ahead.get(player, [])
    update.game.terms_ahead[player] = [*earlier[1 - _KEPT :], TermsAhead(about, answer.terms, update.now)]
    update.tell_person(player, remark("terms_kept"))


def note_private_words(update: PostUpdate, text: str) -> None:
    """A question needs no [ask], if it is put in a private mail."""
    if "?" in text:
        update.game.private_questions[update.author.id] = update.keep_text(text[-_QUESTION_KEPT:])


def note_reply(update: PostUpdate, player: PersonId, text: str) -> None:
    """Plain words may hold a difficulty by chance, so the referee is told how they were read."""
    if not (question := update.game.private_questions.pop(player, None)):
        return
    skills = (name for each in update.game.characters_of(player) for name in each.sheet.entries)
    vocabulary = structs.replace(update.context.vocabulary, names=tuple(skills), referee=True)
    try:
        answer = read_verdict(text[:_QUESTION_KEPT], vocabulary, question=True).rule
    except Mistake:  # they are only words, then
        return
    if answer.terms.target is not None and not answer.denied:
        keep(update, player, question, answer)
        terms = update.system.words.write_terms(answer.terms)
        update.answer(remark("terms_noted", name=update.game.people[player].name, terms=terms))


def take(update: PostUpdate, action: Action) -> Terms | None:
    """The latest terms that were given for this task. They serve once."""
    kept = update.game.terms_ahead.get(update.author.id)
    if not kept or update.question or not action.takes_turn or action.ruling:
        return None
    fresh = [each for each in kept if update.now - each.at < _LASTS]
    taken = _latest_that_fits(update, fresh, action)
    update.game.terms_ahead[update.author.id] = [
        structs.replace(each, passed_over=True) for each in fresh if each is not taken
    ]
    return taken.terms if taken else None


def _latest_that_fits(update: PostUpdate, kept: list[TermsAhead], action: Action) -> TermsAhead | None:
    return next((each for each in reversed(kept) if _fits(update, each, action)), None)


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
    # With no label it is the very next task that lacks terms, or else the post's words speak of it.
    follows = not ahead.passed_over and declared.target is None
    return follows or bool((_stems(update.post.pose) | used) & asked)
