"""Where a correction lists the names that a tag could have, a reply with just one of them plays the post."""

import re
from collections.abc import Iterator, Sequence

from msgspec import structs

from pbem.game.vocabulary import vocabulary_for
from pbem.moderator.incoming.asking import following, questions
from pbem.moderator.incoming.asking.kept_post import only_asks
from pbem.moderator.incoming.asking.replies import read_among, reply_of
from pbem.moderator.incoming.sender import confirming
from pbem.moderator.incoming.stages import ReadPost, Weighed
from pbem.moderator.outcomes import Outcome
from pbem.store.model.mail import SentMail
from pbem.store.model.questions import Answered, Decision, InDoubt, No, Question, TagsSent
from pbem.tags.mentions import between, mentions
from pbem.tags.mistake import Mistake
from pbem.tags.names import fold
from pbem.tags.post import FaultyTag
from pbem.tags.signatures import without_signature

_MOST = 100  # names
_LONGEST = 200  # characters of an answer
_CHOSEN = "chosen"
_NO_CHOICE = ("team_is_named", "meter_needs_size")  # their names do not stand for anything in the tag
_BESIDE_A_NAME = re.compile(
    r"(?i)^no,|\bnot \w+(?: \w+)?(?=[,.!]|$)|\b(?:I['’]ll|ability|asset|skill|meter|side|scene|the)\b"
)


def decisions(tries: Sequence[ReadPost]) -> dict[str, Decision]:
    """What each listed name would play."""
    choices: dict[str, Decision] = {}
    for tried in reversed(tries):
        before = tried.mail.incoming.decision
        found = [each for tag in tried.reading.faulty if tag.tag for each in _mends(tag)][:_MOST]
        names = [name for name, _ in found]
        choices |= {
            name: structs.replace(before, mends=(*before.mends, (mend,)))
            for name, mend in found
            if names.count(name) == 1
        }
    return choices if tries[0].reading.blocks_sound else {}


def keep(mail: Weighed, choices: dict[str, Decision], token: str) -> str:
    """Gives `token` if there is anything to keep."""
    if not choices:
        return ""
    mail.hosted.store.add(Question(f"{token} names", InDoubt(*confirming.keep(mail), choices)))
    return token


def _mends(tag: FaultyTag) -> Iterator[tuple[str, tuple[str, str]]]:
    """Each name, with the tag as it is and as it would be."""
    mistake = tag.mistake
    listed = mistake.facts.get("names") or [mistake.facts.get("near")]
    if mistake.phrase in _NO_CHOICE or not isinstance(listed, list | tuple):
        return
    names = [name for name in listed if isinstance(name, str)]
    for name in names:
        if mend := _with_name(mistake, names, name).correct(tag.tag):
            yield name, (tag.tag, mend)


def _with_name(mistake: Mistake, names: list[str], name: str) -> Mistake:
    """Its example with another name, or else with the name in the place of what was typed."""
    wrong, example = mistake.swap or ("", mistake.fix)
    if shown := mentions(example, names):
        example = name.join(between(example, shown[:1]))
        return Mistake("", swap=(wrong, example)) if mistake.swap else Mistake("", example)
    if typed := mistake.facts.get("typed"):
        return Mistake("", swap=(str(typed), name))
    term = str(mistake.facts.get("what", ""))
    return Mistake("", swap=(term, f"{term} {name}".strip()))


def answers_with_a_name(mail: Weighed) -> Outcome | None:
    store, answered = mail.hosted.store, mail.lineage.answered
    corrected = None if mail.incoming.confirmed else following.correction(mail.hosted, answered)
    if not corrected:
        return None
    token, has_tags = corrected.topic.names_in, not all(map(only_asks, mail.text.marks))
    offer = f"{token} offer"  # a name, a "yes" and a tag settle one question, so the post is played once
    settled = questions.answer_given(store, offer) not in (None, No())
    if has_tags:
        _drop_doubt(mail, mail.lineage.later)
        store.add(*[Answered(offer, TagsSent())] * bool(token and not settled))
        return None
    return _play_as_named(mail, token, settled) if token and not mail.text.marks else None


def _play_as_named(mail: Weighed, token: str, settled: bool) -> Outcome | None:
    store = mail.hosted.store
    listed = store.find(f"question {token} names", Question)
    if not (listed and isinstance(kept := listed.topic, InDoubt)):
        return None
    if not (decision := kept.choices.get(_name_chosen(mail, list(kept.choices)))):
        return None
    if settled:
        return confirming.say_it_is_settled(mail)
    store.add(Answered(f"{token} offer", decision))
    _drop_doubt(mail, mail.lineage.answered)
    return confirming.release(mail, [(kept.mail, kept.arrived)], decision)


def _drop_doubt(mail: Weighed, sent: SentMail | None) -> None:
    """The mend makes our question about an earlier reply moot, unless that reply was itself a post."""
    store = mail.hosted.store
    doubt = questions.asked(store, sent, InDoubt)
    if doubt and list(doubt.topic.choices) == ["post"] and not questions.answer_given(store, doubt.id):
        store.add(Answered(doubt.id, No()))


def _name_chosen(mail: Weighed, names: list[str]) -> str:
    """Empty unless the reply says nothing else."""
    text = without_signature(mail.text.text).strip()
    if len(text) > _LONGEST:
        return ""
    text = _BESIDE_A_NAME.sub("", text)
    meant = _ways_to_write(names)
    found = mentions(text, meant)
    chosen = {meant[each.name] for each in found}
    rest = _CHOSEN.join(between(text, found))
    others = vocabulary_for(mail.hosted.game, mail.hosted.context, mail.author, "").names
    if len(chosen) != 1 or mentions(rest, others):
        return ""
    read = read_among(reply_of(mail, rest), (_CHOSEN,))
    return chosen.pop() if read.meant - {"yes"} == {_CHOSEN} and not (read.others or read.hedges) else ""


def _ways_to_write(names: list[str]) -> dict[str, str]:
    """A word that only one name has stands for it."""
    parts = [(word, name) for name in names for word in name.split() if len(word) > 2 and word.istitle()]
    folded = [fold(word) for word, _ in parts]
    return {word: name for word, name in parts if folded.count(fold(word)) == 1} | {n: n for n in names}
