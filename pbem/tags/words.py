"""One rule system's words: all that the readers and writers of tags do not know for themselves.

A system needs only a `name` and a `title`. Targets ("TN 9", "9+"), modifiers, "harder", "easier", "secret",
"success", "to …", "as …", "for …" and "also …" are read under every system.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import Struct

from pbem.store.model.game import HouseValue
from pbem.store.model.people import Sheet
from pbem.store.model.terms import Terms
from pbem.tags.cues import Cues
from pbem.tags.house_rules import HouseRule
from pbem.tags.sheet_words import SheetWords
from pbem.tags.syntax import number
from pbem.tags.write import common_clauses

if TYPE_CHECKING:
    from pbem.tags.tokens import Phrase
    from pbem.tags.vocabulary import Vocabulary

Said = dict[str, Any]  # terms by name, common or the system's own; the values of its own are plain JSON
ClauseReader = Callable[[re.Match[str]], Said]


class Statement(NamedTuple):
    """What one phrase of a tag says."""

    said: Said = {}
    names: Sequence[str] = ()
    label: str = ""
    quoted: bool = False  # the label is, and so means nothing more
    reason: str = ""  # for a modifier
    who: str = ""
    beneficiary: str = ""
    next_round: bool = False


PhraseReader = Callable[["Phrase", "Vocabulary"], Statement | None]  # None: it is not that after all


class Subject(Struct, frozen=True):
    """Something that a ruling can give a number, allow or deny."""

    number: str = ""  # the term that a number beside it states
    denied: Said = {}
    allowed: Said = {}
    named: Said = {}  # what its name states, with any of those


def number_for(term: str) -> ClauseReader:
    """Reads a pattern whose one filled group is this term's number."""
    return lambda found: {term: number(next(filter(None, found.groups())))}


class Words:
    name: str  # as the config's `rules` gives it
    title: str  # as a sentence names it

    difficulties: Mapping[str, int] = {}  # names for targets
    keywords: Mapping[str, Said] = {}  # "|" parts the spellings of one
    everyday_keywords: tuple[str, ...] = ()  # in a referee's sentence they may be mere words
    clauses: Mapping[str, ClauseReader] = {}  # by pattern; they are tried in order, before the keywords
    clause_words: tuple[str, ...] = ()  # words in those patterns that may be cut short or misspelt
    misnomers: Mapping[str, str] = {}  # folded words that must not pass for names, and what was meant
    flags: tuple[str, ...] = ()  # keywords that end a label that lacks its comma
    leads: tuple[str, ...] = ()  # words such as "vs", which take the words that follow them
    company: tuple[str, ...] = ()  # those that take teammates
    phrases: Mapping[str, PhraseReader] = {}  # its own rows of the table in read/clauses.py, which come first
    fillers: frozenset[str] = frozenset()  # words of its own that may stand beside a name and add nothing
    name_term = ""  # the term that a bare name states in [set], [meter] or an answer

    referees_terms: frozenset[str] = frozenset()  # of its own terms, those that no player may state

    telltale: re.Pattern[str] | None = None  # a clause that gives its task away in another system's game
    telltale_may_be_name = False  # as it is, beside one of that game's keywords

    clause_order: tuple[str, ...] = ()  # the terms that are written first, after the target
    task_dice = "2d6"
    digit_dice: Mapping[int, int] = {}  # by "sides", how many dice are read as the digits of one number
    main_modifiers: tuple[str, ...] = ()  # what a referee's bare bonuses likely mean, in their order
    has_teams = False
    also_refusals: tuple[str, ...] = ()  # difficulties that in a sentence may be a refusal
    set_example = "[set Door, 9+]"

    cues = Cues()
    sheet = SheetWords()
    house_rules: tuple[HouseRule[HouseValue], ...] = ()

    def spell_out(self, body: str, vocabulary: "Vocabulary") -> str:
        """A tag's words, with the system's shorthand in full."""
        return body

    def subjects(self, vocabulary: "Vocabulary") -> Mapping[str, Subject]:
        """By the words and names for them."""
        return {}

    def read_ranked(self, name: str, rank: int) -> Said | None:
        """What a name with a number after it says, if anything."""
        return None

    def check_term(self, typed: str, term: str, value: Any, earlier: Said) -> None:
        """Raise a Mistake if a clause cannot stand after the earlier ones."""

    def referees_part(self, terms: Terms) -> str:
        """What to strike from a player's clause that also holds one of the referee's terms."""
        return ""

    def write_target(self, target: int) -> str:
        return next((name for name, each in self.difficulties.items() if each == target), f"{target}+")

    def own_clauses(self, terms: Terms) -> Mapping[str, str]:
        """By term, the clauses that state the system's own. One that goes unsaid is empty."""
        said = ((term, value) for term, value in terms.own.items() if value is not False)
        return {term: term if value is True else f"{term} {value}" for term, value in said}

    def write_terms(self, terms: Terms) -> str:
        clauses = {
            "target": "" if terms.target is None else self.write_target(terms.target),
            **dict.fromkeys(self.clause_order, ""),
            **self.own_clauses(terms),
            **common_clauses(terms),
        }
        return ", ".join(filter(None, clauses.values()))

    def write_ruling(self, terms: Terms) -> str:
        """As a referee would say it, with what it takes away."""
        levels = abs(terms.harder or 0)
        shift = f"{levels} level{'s' * (levels > 1)} {'harder' if (terms.harder or 0) > 0 else 'easier'}"
        written = self.write_terms(terms.without(*self._spelt_out(terms)))
        rest = (
            shift if levels else "",
            "+0" * (terms.dm == 0),
            terms.also and f"also {terms.also}",
            "this roll only" * bool(terms.once),
        )
        return ", ".join(filter(None, (written, *self._spelt_out(terms).values(), *rest)))

    def _spelt_out(self, terms: Terms) -> dict[str, str]:
        """By term, the keywords for those that `write_terms` leaves unsaid."""
        keywords = {
            repr(said): spellings.partition("|")[0] for spellings, said in reversed([*self.keywords.items()])
        }
        written = self.write_terms(terms)
        unsaid = (term for term in terms.said() if self.write_terms(terms.without(term)) == written)
        return {term: word for term in unsaid if (word := keywords.get(repr({term: terms.said()[term]})))}

    def write_sheet(self, sheet: Sheet, removed: Iterable[str] = ()) -> str:
        return ", ".join((*self.sheet.write(sheet), *(f"remove {name}" for name in removed)))
