"""Reading [task …] and its kin, and [set …]."""

import re

from pbem.store.model.terms import Terms
from pbem.tags.commands import Cancel, Mend, Roll, Set, Task, TaskVerb
from pbem.tags.cues import DICE
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.names import matches, nearest
from pbem.tags.read.clauses import Clauses, named_by
from pbem.tags.read.foreign import refuse_foreign_task
from pbem.tags.read.formulas import FORMULA
from pbem.tags.read.plain import required
from pbem.tags.read.rolls import read_roll
from pbem.tags.syntax import AND
from pbem.tags.vocabulary import Vocabulary


def read_cancel(body: str, vocabulary: Vocabulary) -> Cancel:
    read = Clauses(body, vocabulary)
    return Cancel(read.next_round, who=read.who)


def read_mend(body: str, vocabulary: Vocabulary) -> Mend:
    return Mend(read_task("task", body, vocabulary))


def read_task(verb: TaskVerb, body: str, vocabulary: Vocabulary) -> Task:
    refuse_foreign_task(body, vocabulary)
    read = Clauses(body, vocabulary)
    names, label = list(read.names), read.label
    clauses = map(str.strip, body.split(",") if vocabulary.referee and not read.who else ())
    if name := next((each for each in clauses if each in names and _is_character(each, vocabulary)), ""):
        raise Offer("may_be_whose", swap=(name, f"as {name}"), name=name)
    if verb == "odds" and not names and re.search(r"(?i)\bcheck\b", body.replace(label, "")):
        names.append("check")
    if verb != "odds" and (dice := next(filter(FORMULA.match, names), None)):
        raise Offer("dice_in_task", swap=(dice, ""), typed=dice)
    if read.beneficiary:
        names += _beneficiaries(read.beneficiary, vocabulary)
    if (whole := " ".join(names[-2:])).endswith(f" for {read.beneficiary}") and _is_one_phrase(
        whole, body, vocabulary
    ):
        names[-2:] = [whole]
    return Task(
        verb, read.terms, tuple(names), label, read.reasons, read.quoted, read.next_round, who=read.who
    )


def _is_character(typed: str, vocabulary: Vocabulary) -> bool:
    return typed.istitle() and bool(matches(typed, vocabulary.characters)) and not vocabulary.names_in(typed)


def _is_one_phrase(words: str, body: str, vocabulary: Vocabulary) -> bool:
    """As "scan for life signs" is."""
    first = words.partition(" for ")[0]
    return (
        words in body
        and first.islower()
        and not (vocabulary.names_in(first) or nearest(first, vocabulary.names))
    )


def _beneficiaries(text: str, vocabulary: Vocabulary) -> list[str]:
    """A side or a character. Anything else says what the task is for."""
    name = vocabulary.trimmed(text)
    is_name = matches(name, vocabulary.characters) or nearest(name, vocabulary.names)
    return vocabulary.names_in(text) or [name if is_name else f"for {text}"]


def read_roll_or_task(body: str, vocabulary: Vocabulary) -> Roll | Task:
    """A [roll] with no dice is a task, if it has a target or names the game's own."""
    if FORMULA.search(body) or DICE.search(body):
        return read_roll(body, vocabulary)
    task = read_task("task", body, vocabulary)
    if task.terms.target is not None or any(map(vocabulary.names_in, task.names)):
        return task
    if vocabulary.patterns.attribute_starts_clause.search(body) and not task.names:
        return read_task("check", body, vocabulary)
    return read_roll(body, vocabulary)


def read_set(body: str, vocabulary: Vocabulary) -> Set:
    words = vocabulary.words
    name, comma, rest = required(body, words.set_example).partition(",")
    if not comma:
        name, _, rest = name.partition(" ")
    if rest.strip().lower() == "drop":
        return Set(name.strip(' ":'), Terms(), drop=True)
    read = Clauses(rest, vocabulary)
    terms = read.terms
    if read.names and words.name_term and words.name_term not in terms.own:
        terms = named_by(terms, read.names.pop(0), vocabulary)
    if read.names:
        raise Mistake("not_understood", swap=(read.names[0], ""), typed=read.names[0])
    return Set(name.strip(' ":'), terms, read.label, tuple(filter(None, AND.split(read.beneficiary))))
