"""Reading the clauses that tasks, set tasks, meters and odds share. Every word is accounted for."""

import re

from pbem import limits
from pbem.store.model.terms import Terms
from pbem.tags.cues import DICE
from pbem.tags.leftovers import TARGET, unread_arithmetic, with_signs
from pbem.tags.mentions import mentions
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.names import matches, nearest
from pbem.tags.read.keywords import keywords_of
from pbem.tags.syntax import AND, REPLACED, split
from pbem.tags.vocabulary import Vocabulary
from pbem.tags.words import Said

_RANKED = re.compile(r"(?!\d*[dD]\d)(.*?[^\W\d])([ +-]*)(\d{1,2})(?![\w+])")
_LEADING_LABEL = re.compile(r"(?i)to ([^:]+):")
_UNREAD = re.compile(rf'(?i)[\[\]()"]|\b{REPLACED}')
_WORD = re.compile(r".(?:[^ /:=+]|\+(?=\d))*")
_BETWEEN = re.compile(r"(?:[ /:=.&|!]|[-+](?! ?\d))*")
_COMPARISON = re.compile(r"[a-z]+ as |(?:I|he|she|they|we|it|if|though) [a-z]")  # "as hard as I can"
_NUMBERS_IN_LABEL = re.compile(
    rf"{DICE.pattern}|(?<![^\W\d])- ?\d|\+ ?\d|\b(?:dm|mod|tn|dc)[ :=+-]*\d|\b\d+\+"
)
_MEANS_IN_LABEL = re.compile(r"(?i)\b(?:using|with) |\(| - ")
_DECLINING = re.compile(r"(?i)(?:no|not|without|w/o) ")
_HOW_MUCH = re.compile(r"(?i)\b(?:very|extremely|super|really|not|no|less|more|without)$")


class Clauses:
    """The clauses of one tag, in any order, with or without commas between them.

    `names` are the game's own, and phrases that only the game can place: an unknown skill, or a label.
    """

    def __init__(self, body: str, vocabulary: Vocabulary, only_known: bool = False) -> None:
        """With `only_known`, the first phrase that is none of the game's names is a mistake."""
        self._only_known = only_known
        self._vocabulary, self._words = vocabulary, vocabulary.words
        self._keywords = keywords_of(vocabulary.words)
        self._said: Said = {}
        self._clause = ""  # as it was typed
        self.names: list[str] = []
        self.reasons: list[str] = []  # for its modifiers
        self.label = self.who = self.beneficiary = ""
        self.quoted = False  # the label is, and so means nothing more
        if leading := _LEADING_LABEL.match(body):
            body = f"to {leading[1]},{body[leading.end() :]}"
        body = self._words.spell_out(with_signs(body))
        for words in vocabulary.systems:
            body = words.join_clauses(body)
        self._read_all(split(body))
        self.terms = Terms.of(**self._said)

    def _read_all(self, clauses: list[str]) -> None:
        """A label or a list of characters may run on past a comma."""
        before = self._open_ends()
        for clause in clauses:
            label, team, beneficiary = (
                now != then for now, then in zip(self._open_ends(), before, strict=True)
            )
            before, people = self._open_ends(), self._characters(clause)
            if people and team:
                self._said["team"] += people
            elif people and beneficiary:
                self.beneficiary += f" and {clause.removeprefix('and ')}"
            elif self._only_declines(clause):
                continue
            elif label and self._is_prose(clause):
                self._label(clause, 0)
            else:
                self._read(clause)

    def _open_ends(self) -> tuple[object, ...]:
        return self.label, self._said.get("team"), self.beneficiary

    def _characters(self, clause: str) -> tuple[str, ...]:
        names = tuple(AND.split(clause.removeprefix("and ")))
        return names if all(matches(name, self._vocabulary.characters) for name in names) else ()

    def _only_declines(self, clause: str) -> bool:
        """A player's "no asset" or "without the drone" is what would be so anyway."""
        found = _DECLINING.match(clause)
        names = (
            self._vocabulary.names_in(clause[found.end() :]) if found and self._words.sheet.lists else None
        )
        return (
            names is not None
            and not self._vocabulary.referee
            and all(matches(name, self._vocabulary.entries) for name in names)
        )

    def _is_prose(self, clause: str) -> bool:
        if " " not in clause or not clause[0].islower():
            return False
        is_term = (
            self._keywords.begin(clause) or _RANKED.fullmatch(clause) or _NUMBERS_IN_LABEL.search(clause)
        )
        return not (is_term or self._vocabulary.names_in(clause) is not None)

    def _read(self, clause: str) -> None:
        self._clause = clause
        if not clause.lower().startswith("to "):
            clause = " ".join(_UNREAD.sub(" ", clause.replace(")-", "-")).split())
        known = {each.start: each.end for each in mentions(clause, self._vocabulary.names)}
        run: list[str] = []  # words that are no keyword
        modifier, at = "", _skip(clause, 0)
        while at < len(clause):
            found, end = self._keywords.match(clause, at), known.get(at, 0)
            lead = self._keywords.lead.match(clause, at)
            if " " in clause[at:end] or not (found or lead):  # Secret Door, Way with Words
                word = _WORD.match(clause, max(at, end - 1))
                run.append(clause[at : word.end() if word else None])
                at += len(run[-1])
            elif found:
                modifier = self._keyword(run, modifier, *found)
                at += len(found[0])
            elif lead:
                self._end_run(run, modifier)
                at = self._follow(lead[1].lower(), clause, lead.end(), modifier)
            at = _skip(clause, at)
        self._end_run(run, modifier)

    def _keyword(self, run: list[str], after: str, typed: str, said: Said) -> str:
        """Gives it back if it is a modifier, since the words that follow may be its reason."""
        before = " ".join(run)
        if _HOW_MUCH.search(before):
            self._keywords.abbreviated(f"{run[-1]} {typed}")
            raise Mistake("not_understood", typed=f"{run[-1]} {typed}")
        if "dm" not in said:
            self._end_run(run, after)
            self._say(typed, said)
            return ""
        is_reason = before[:1].islower() or any(map(self._vocabulary.names_in, self.names))
        self._end_run(run, after or (typed if is_reason else ""))
        self._say(typed, self._modifier_said(typed, said))
        return typed

    def _modifier_said(self, typed: str, said: Said) -> Said:
        """Straight after a line of the sheet, a number may be that line's own."""
        known = (*self._vocabulary.entries, *self._words.cues.attributes)
        for each in mentions(self._clause, known):
            if found := re.compile(rf" ?\(?{re.escape(typed)}\)?").match(self._clause, each.end):
                name = self._clause[each.start : each.end]
                if said["dm"] == self._vocabulary.modifier_of(name):
                    whole = name + found[0]
                    raise Offer(
                        "on_sheet_already",
                        swap=(whole, name),
                        otherwise=(whole, f"{name}, {typed}"),
                        typed=whole,
                    )
                subject = self._words.subjects(self._vocabulary).get(each.name)
                return {subject.number: said["dm"]} if subject and subject.number else said
        return said

    def _follow(self, lead: str, clause: str, start: int, modifier: str) -> int:
        """Read what follows a word such as "to" or "as", and return where it ends."""
        if lead == "to":
            return self._label(clause, start)
        end = self._end_of_lead(clause, start)
        text = clause[start:end].strip(" .-")
        if lead == "as" and _COMPARISON.match(clause[start:].strip()):
            return self._label(clause, start - len("as "))
        if lead == "as":
            self.who = text
        elif lead == "for" and modifier:  # "+1 for the good tools"
            self._end_run([text], modifier)
        elif lead == "for":
            self.beneficiary = text
        elif lead == "also":
            self._say(f"also {text}", {"also": text})
        else:
            statement = self._words.read_lead(lead, text, self._vocabulary)
            self._say(statement.typed, statement.said)
            self._read_on(statement.rest)
        return end

    def _read_on(self, rest: str) -> None:
        whole = self._clause
        for clause in split(rest):
            self._read(clause)
        self._clause = whole

    def _end_of_lead(self, clause: str, start: int) -> int:
        inside = mentions(clause, self._vocabulary.names)
        leads = self._vocabulary.patterns.next_lead.finditer(clause, start)
        ends = (each.start() for each in leads if not any(a < each.start() < b for a, b, _ in inside))
        return next(ends, len(clause))

    def _label(self, clause: str, start: int) -> int:
        """It runs to the end of its clause, but for terms or a character that lack their comma."""
        label = clause[start:]
        self.quoted = label.startswith('"') and label.endswith('"')
        cut = len(label) if self.quoted else self._end_of_label(label)
        label, rest = (
            re.sub(r"(?i)(?: (?:with|at|an?))*[ (:-]*$", "", label[:cut]) if label[cut:] else label,
            label[cut:],
        )
        before, _, who = label.rpartition(" as ")
        if before and who[:1].isupper() and matches(who, self._vocabulary.characters):
            label, self.who = before, who
        if not self.quoted:
            self._refuse_numbers(label)
        self.label = ", ".join(filter(None, (self.label, label.strip('"'))))
        self._read_on(rest)
        return len(clause)

    def _end_of_label(self, label: str) -> int:
        found = (self._vocabulary.patterns.flag_after_label.search(label), _NUMBERS_IN_LABEL.search(label))
        means = (each for each in _MEANS_IN_LABEL.finditer(label) if self._is_means(label[each.end() :]))
        words = (each for each in re.finditer(r" (?=\w)", label) if self._begins_terms(label[each.end() :]))
        return min((each.start() for each in (*found, *means, *words) if each), default=len(label))

    def _is_means(self, rest: str) -> bool:
        """Whether it is all names and keywords."""
        words = rest.partition(")")[0].split()
        others = " ".join(word for word in words if not self._keywords.match(word))
        return bool(self._vocabulary.trimmed(rest)) and self._vocabulary.names_in(others) is not None

    def _begins_terms(self, rest: str) -> bool:
        """A keyword shows by its capital, and a lead by the name that follows it."""
        lead = self._keywords.lead.match(rest)
        if lead and lead[1].lower() in self._words.sheet.lists:
            return bool(self._vocabulary.names_in(rest))
        found = self._keywords.match(rest)
        return bool(found and rest[0].isupper() and found[0] == rest.strip())

    def _refuse_numbers(self, words: str) -> None:
        target = TARGET.search(words)
        if typed := unread_arithmetic(words) or (target and target[0]):
            raise Mistake("could_change_roll", typed=typed)

    def _end_run(self, run: list[str], modifier: str = "") -> None:
        """Beside a `modifier`, words that name nothing are its reason."""
        words = " ".join(run)
        run.clear()
        known = self._vocabulary.names_in(words)
        if known is not None:
            self.names += known
        elif modifier and not mentions(words, self._vocabulary.names):
            self._refuse_numbers(words)
            self.reasons.append(f"{words} {modifier}")
        else:
            self._unknown(words)

    def _unknown(self, words: str) -> None:
        name = self._vocabulary.trimmed(words)
        first, _, rest = name.partition(" ")
        if (ranked := _RANKED.match(name)) and self._rank(ranked):
            self._end_run(name[ranked.end() :].split())
        elif self._vocabulary.names_in(rest) and nearest(first, self._words.fillers):
            self._end_run([rest])
        elif (said := self._keywords.abbreviated(name)) is not None:
            self._say(name, said)
        elif self._vocabulary.names_in(rest) and (said := self._keywords.abbreviated(first)):
            self._say(first, said)  # a keyword cut short, with no comma before the name
            self._end_run([rest])
        elif own := self._entry_that_starts(name):
            self.names.append(own)
            self._end_run(name[len(own) :].split())
        else:
            self._phrase(words, name)

    def _entry_that_starts(self, name: str) -> str:
        """Unless a bracket follows it, which holds its speciality."""
        own = next(
            (name[: each.end] for each in mentions(name, self._vocabulary.entries) if not each.start), ""
        )
        return "" if re.search(rf"{re.escape(own)} ?\(", self._clause) else own

    def _phrase(self, words: str, name: str) -> None:
        if not DICE.match(name):  # a task says so, and [odds] something else
            self._refuse_numbers(name)
        is_near = nearest(name, self._vocabulary.names) and not mentions(name, self._vocabulary.names)
        is_name = (" " not in name and words.count(" ") < 2) or name.istitle() or is_near
        self.names.append(name if is_name else words)
        if self._only_known and not self._vocabulary.names_in(self.names[-1]):
            raise Mistake("not_understood", typed=words)

    def _rank(self, ranked: re.Match[str]) -> bool:
        """A name with its number. With a plus that the sheet does not bear out, the number is a modifier."""
        *others, name = self._vocabulary.names_in(ranked[1]) or [ranked[1]]
        rank = int(ranked[3])
        if self._is_phrase(ranked) or (
            not matches(name, self._vocabulary.names) and mentions(name, self._vocabulary.aims)
        ):
            return False
        if "+" in ranked[2] and self._vocabulary.modifier_of(name) not in (None, rank):
            said: Said | None = {"dm": rank}
            others.append(name)
        elif not (said := self._words.read_ranked(name, rank)):
            return False
        self.names += others
        self._say(ranked[0], said or {})
        return True

    def _is_phrase(self, ranked: re.Match[str]) -> bool:
        """As "open hatch 4", "fix the jump-2 drive" and "Slip Him Cr50" are."""
        entries, name = self._vocabulary.entries, ranked[1]
        is_level = "+" in ranked[2] or ("-" in ranked[2] and ranked.end() == len(ranked.string))
        is_wordy = name.count(" ") > (not name.islower())
        return is_wordy and not is_level and bool(entries) and not matches(name, entries)

    def _say(self, typed: str, said: Said) -> None:
        for term, value in said.items():
            self._words.check_term(typed, term, value, self._said)
            if term in ("dm", "team") and term in self._said:
                value = self._said[term] + value
            elif self._said.get(term, value) != value:
                raise Mistake("said_twice", swap=(typed, ""), typed=typed, what=term)
            elif term == "tries" and not 1 <= value <= limits.TRIES:
                most = limits.TRIES
                raise Mistake("too_many_tries", swap=(typed, f"up to {most} tries"), most=most)
            self._said[term] = value


def _skip(clause: str, at: int) -> int:
    found = _BETWEEN.match(clause, at)
    return found.end() if found else at


def named_by(terms: Terms, name: str, vocabulary: Vocabulary) -> Terms:
    """These terms, with what a bare name states under the game's rules."""
    return terms | Terms.of(**{vocabulary.words.name_term: name or None})
