"""Reading [task …] and its kin, and [set …]."""

from pbem.tags.commands import Roll, Set, Task, TaskVerb
from pbem.tags.mistake import Mistake
from pbem.tags.read.clauses import Clauses, named_by
from pbem.tags.read.foreign import refuse_foreign_task
from pbem.tags.read.plain import required
from pbem.tags.read.rolls import FORMULA, read_roll
from pbem.tags.vocabulary import Vocabulary


def read_task(verb: TaskVerb, body: str, vocabulary: Vocabulary) -> Task:
    refuse_foreign_task(body, vocabulary)
    read = Clauses(body, vocabulary)
    if verb != "odds" and (dice := next(filter(FORMULA.fullmatch, read.names), None)):
        raise Mistake("dice_in_task", swap=(dice, ""), typed=dice)
    names = (*read.names, read.beneficiary) if read.beneficiary else tuple(read.names)
    return Task(verb, read.terms, names, read.label, who=read.who)


def read_roll_or_task(body: str, vocabulary: Vocabulary) -> Roll | Task:
    """A [roll] with a target and no dice is a task."""
    if not FORMULA.search(body) and (task := read_task("task", body, vocabulary)).terms.target is not None:
        return task
    return read_roll(body, vocabulary)


def read_set(body: str, vocabulary: Vocabulary) -> Set:
    words = vocabulary.words
    name, comma, rest = required(body, words.set_example).partition(",")
    if not comma:
        name, _, rest = name.partition(" ")
    read = Clauses(rest, vocabulary)
    terms = read.terms
    if read.names and words.name_term and words.name_term not in terms.own:
        terms = named_by(terms, read.names.pop(0), vocabulary)
    if read.names:
        raise Mistake("not_understood", swap=(read.names[0], ""), typed=read.names[0])
    return Set(name.strip(' ":'), terms, read.label, read.beneficiary)
