"""Reading the clauses that tasks, rulings, meters and odds share."""

import re

from pbem import limits
from pbem.store.model.terms import Terms
from pbem.tags.mistake import Mistake
from pbem.tags.names import fold, matches
from pbem.tags.read.keywords import keywords_of
from pbem.tags.syntax import split
from pbem.tags.vocabulary import Vocabulary
from pbem.tags.words import Said

_RANKED = re.compile(r"(?!\d*[dD]\d)(.*?[^\W\d])[ +-]*(\d{1,2})(?![\w+])")
_LEADING_LABEL = re.compile(r"(?i)to ([^:]+):")
_BRACKETS = re.compile(r'[\[\]()"]')


class Clauses:
    """The clauses of one tag, in any order, with or without commas between them."""

    def __init__(self, body: str, vocabulary: Vocabulary) -> None:
        self._vocabulary, self._words = vocabulary, vocabulary.words
        self._keywords = keywords_of(vocabulary.words)
        self._said: Said = {}
        self.names: list[str] = []
        self.label = self.who = self.beneficiary = ""
        if leading := _LEADING_LABEL.match(body):
            self.label, body = leading[1].strip(), body[leading.end() :]
        body = self._words.spell_out(body)
        for words in vocabulary.systems:
            body = words.join_clauses(body)
        self._read_all(split(body))
        self.terms = Terms.of(**self._said)

    def _read_all(self, clauses: list[str]) -> None:
        """A label or a team may run on past a comma."""
        after_label = after_team = False
        for clause in clauses:
            if after_team and matches(clause.removeprefix("and "), self._vocabulary.characters):
                self._said["team"] += (clause.removeprefix("and "),)
            elif after_label and self._is_prose(clause):
                self.label += f", {clause}"
            else:
                label, team = self.label, self._said.get("team")
                self._read(clause)
                after_label, after_team = self.label != label, self._said.get("team") != team

    def _is_prose(self, clause: str) -> bool:
        if " " not in clause or not clause[0].islower():
            return False
        return not (
            self._keywords.begin(clause)
            or _RANKED.fullmatch(clause)
            or matches(clause, self._vocabulary.names)
        )

    def _read(self, clause: str) -> None:
        if not clause.lower().startswith("to "):
            clause = " ".join(_BRACKETS.sub(" ", clause).split())
        name: list[str] = []
        at = 0
        while at < len(clause):
            if known := self._known_name(clause, at):
                name.append(known)
                at += len(known)
            elif found := self._keywords.match(clause, at):
                self._end_name(name)
                self._say(*found)
                at += len(found[0])
            elif lead := self._keywords.lead.match(clause, at):
                self._end_name(name)
                at = self._follow(lead[1].lower(), clause, lead.end())
            else:
                name.append(clause[at:].partition(" ")[0])
                at += len(name[-1])
            while clause[at : at + 1] in (" ", "/", ":"):
                at += 1
        self._end_name(name)

    def _known_name(self, clause: str, at: int) -> str:
        """A name of several words, which may hold a keyword: Secret Door, Easy Street."""
        rest = clause[at:].lower()
        known = (name for name in self._vocabulary.names if " " in name and rest.startswith(name.lower()))
        return clause[at : at + len(max(known, key=len, default=""))]

    def _follow(self, lead: str, clause: str, start: int) -> int:
        """Read what follows a word such as "to" or "as", and return where it ends."""
        if lead == "to":
            return self._label(clause, start)
        later = self._vocabulary.patterns.next_lead.search(clause, start)
        end = later.start() if later else len(clause)
        text = clause[start:end]
        if lead == "as":
            self.who = text
        elif lead == "for":
            is_reason = "dm" in self._said and start > len("for ")  # "+1 for the good tools"
            self.beneficiary = self.beneficiary if is_reason else text
        elif lead == "also":
            self._say(f"also {text}", {"also": text})
        else:
            statement = self._words.read_lead(lead, text, self._vocabulary)
            self.names += statement.names
            self._say(statement.typed, statement.said)
        return end

    def _label(self, clause: str, start: int) -> int:
        """It runs to the end of its clause, but for a flag or a character that lacks its comma."""
        flag = self._vocabulary.patterns.flag_after_label.search(clause, start)
        label = clause[start : flag.start() if flag else None]
        before, _, who = label.rpartition(" as ")
        if before and who[:1].isupper() and matches(who, self._vocabulary.characters):
            label, self.who = before, who
        self.label = label.strip('"')
        if flag:
            for rest in split(clause[flag.end() :]):
                self._read(rest)
        return len(clause)

    def _end_name(self, words: list[str]) -> None:
        name = " ".join(word for word in words if fold(word) and word.lower() != "and")
        words.clear()
        if name:
            self._name(name)

    def _name(self, name: str) -> None:
        first, _, rest = name.partition(" ")
        known = self._vocabulary.names
        if matches(name, known):
            self.names.append(name)
        elif (ranked := _RANKED.match(name)) and (said := self._words.read_ranked(ranked[1], int(ranked[2]))):
            self._say(name, said)
            self._end_name(name[ranked.end() :].split())
        elif (said := self._keywords.abbreviated(name)) is not None:
            self._say(name, said)
        elif matches(rest, known) and (said := self._keywords.abbreviated(first)):
            self._say(first, said)  # a keyword cut short, with no comma before the name
            self.names.append(rest)
        else:
            self.names.append(name)

    def _say(self, typed: str, said: Said) -> None:
        for term, value in said.items():
            self._words.check_term(typed, term, value, self._said)
            if term == "dm":
                value += self._said.get(term, 0)
            elif self._said.get(term, value) != value:
                raise Mistake("said_twice", swap=(typed, ""), typed=typed, what=term)
            elif term == "tries" and not 1 <= value <= limits.TRIES:
                most = limits.TRIES
                raise Mistake("too_many_tries", swap=(typed, f"up to {most} tries"), most=most)
            self._said[term] = value


def named_by(terms: Terms, name: str, vocabulary: Vocabulary) -> Terms:
    """These terms, with what a bare name states under the game's rules."""
    return terms | Terms.of(**{vocabulary.words.name_term: name or None})
