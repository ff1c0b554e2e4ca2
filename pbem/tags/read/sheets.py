"""Reading [sheet …]. Every system's lines are read, so that another's can be refused by name."""

import re
from functools import cache
from typing import Any

from msgspec import structs

from pbem.store.model.people import Sheet, SheetChange
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.names import nearest
from pbem.tags.read.counts import AMOUNT, read_count
from pbem.tags.read.foreign import belongs_to
from pbem.tags.read.pasted_sheets import read_pasted
from pbem.tags.sheet_words import ListName, combined
from pbem.tags.syntax import any_word, either, split
from pbem.tags.vocabulary import Vocabulary
from pbem.tags.words import Words

_ADDRESS = re.compile(r"[\w.+'=-]+@[\w-]+(?:\.[\w-]+)+")
_AFTER_WORD = r"\b:? ?(.+)"
_PLAYER = re.compile(rf"(?i)(player|forum){_AFTER_WORD}")
_KEPT = re.compile(r"(?i)(gear|notes?)(?:: ?| (?![-+]))(.+)")
_SIGNED = re.compile(rf"(?i)(?:gear ?[-+].+|([^\W\d][^\d]*?):?(?: -| ?\+){AMOUNT})")
_REMOVED = re.compile(rf"(?i)(?:remove|drop){_AFTER_WORD}")


class _Patterns:
    def __init__(self, systems: tuple[Words, ...]) -> None:
        self.lists = [
            (re.compile(rf"(?i)(?:({name})|{re.escape(word)}){_AFTER_WORD}"), words, name)
            for words in systems
            for word, name in words.sheet.lists.items()
        ]
        self.leads = (*(word for words in systems for word in words.sheet.lists), "player")
        opener = any_word(("npc", *self.leads, *(word for words in systems for word in words.sheet.openers)))
        self.name_runs_on = re.compile(rf"(?i)^(?!.*,)([^ ]+?):?(?= (?:{opener}|[a-z]{{3,}}[ -]\d{{1,2}})\b)")
        unmistakable = either(pattern for words in systems for pattern in words.sheet.unmistakable)
        self.own_clause = re.compile(rf"(?i){unmistakable}|(?:\bplayer:? )?(?<![^ ,]){_ADDRESS.pattern}(?= )")


_patterns_of = cache(_Patterns)


def read_sheet(body: str, vocabulary: Vocabulary) -> SheetChange:
    head, is_block, pasted = body.partition("\n")
    change = _read_tag(head, vocabulary)
    if not is_block:
        return change
    lines = read_pasted(pasted, vocabulary.words.sheet, change.name)
    return structs.replace(change, lines=combined(lines, change.lines), pasted=True)


def _read_tag(body: str, vocabulary: Vocabulary) -> SheetChange:
    patterns = _patterns_of(vocabulary.systems)
    if vocabulary.referee:
        body = patterns.name_runs_on.sub(r"\1,", body)
    draft = _Draft(vocabulary, patterns)
    for position, clause in enumerate(split(patterns.own_clause.sub(r",\g<0>,", body))):
        draft.read(clause, first=not position)
    return draft.finished()


class _Draft:
    """What the clauses so far have said."""

    def __init__(self, vocabulary: Vocabulary, patterns: _Patterns) -> None:
        self._vocabulary, self._patterns = vocabulary, patterns
        self._whose: dict[str, Any] = {}
        self._lines = dict.fromkeys(vocabulary.systems, Sheet())
        self._removed: list[str] = []
        self._signed: list[str] = []  # clauses that belong in an [adjust]
        self._open_list: tuple[Words, ListName | None] | None = None  # with no name, that of removals

    def read(self, clause: str, first: bool) -> None:
        if self._read_whose(clause) or self._read_list(clause) or self._read_special(clause):
            return
        words = self._vocabulary.words
        is_name = first and self._vocabulary.referee
        if not is_name and self._is_signed(clause):
            self._signed.append(clause)
        elif not is_name and (scores := self._read_scores(clause)):
            self._add(words, scores)
            self._open_list = None
        elif self._open_list:
            self._refuse_misspelt_lead(clause)
            self._extend(*self._open_list, [clause.removeprefix("and ")])
        else:
            self._read_name(clause, first)

    def _is_signed(self, clause: str) -> bool:
        """ "Pilot -2" is a level with a stray space, but "End -2" is a wound."""
        if not (found := _SIGNED.fullmatch(clause)):
            return False
        unsigned = self._read_scores(re.sub(r" ?[-+](?=\d)", " ", clause))
        return not found[1] or bool(unsigned and not unsigned.skills)

    def _read_scores(self, clause: str) -> Sheet | None:
        words = self._vocabulary.words.sheet
        scores = words.read_scores(clause)
        if scores and (scores.attributes or len(scores.skills) > 1):
            return scores
        # "asset Rope, Type 57" lists two assets.
        in_list = self._open_list and self._open_list[1] in words.lists.values()
        highest = 999 if in_list else max(words.highest_level, 9) if scores else words.highest_level
        return read_count(clause, highest) or scores

    def finished(self) -> SheetChange:
        if self._signed:
            rest = self._vocabulary.words.write_sheet(self._lines[self._vocabulary.words], self._removed)
            name = f"{self._whose['name']}, " if "name" in self._whose else ""
            fix = f"[adjust {name}{', '.join(self._signed)}]" + (rest and f" [sheet {name}{rest}]")
            raise Offer("sheet_sets", fix=fix)
        for other in self._vocabulary.others:
            if self._lines[other] != Sheet():
                raise belongs_to(other, other.sheet.telltale(self._lines[other]))
        lines = self._lines[self._vocabulary.words]
        return SheetChange(**self._whose, lines=lines, removed=tuple(self._removed))

    def _read_whose(self, clause: str) -> bool:
        if address := _ADDRESS.search(clause):
            self._whose["player"] = address[0].lower()
        elif clause.lower() == "npc":
            self._whose["npc"] = True
        elif named := _PLAYER.fullmatch(clause):
            self._whose[named[1].lower()] = named[2].lstrip("@")
        else:
            return False
        return True

    def _read_list(self, clause: str) -> bool:
        if removed := _REMOVED.fullmatch(clause):
            self._extend(self._vocabulary.words, None, [removed[1]])
            return True
        if kept := _KEPT.fullmatch(clause):
            self._extend(self._vocabulary.words, "gear" if kept[1].lower() == "gear" else "notes", [kept[2]])
            return True
        for pattern, words, name in self._patterns.lists:
            if found := pattern.fullmatch(clause):
                several, entries = found.groups()
                self._extend(words, name, re.split(" and | & ", entries) if several else [entries])
                return True
        return False

    def _read_special(self, clause: str) -> bool:
        for words in self._vocabulary.systems:
            if lines := words.sheet.read_special(clause):
                self._add(words, lines)
                return True
        return False

    def _read_name(self, clause: str, first: bool) -> None:
        if "name" in self._whose or (not first and re.search(r"\d", clause)):
            self._refuse_misspelt_lead(clause)
            words = self._vocabulary.words
            raise Mistake(
                "sheet_clause", swap=(clause, words.sheet.mend(clause)), typed=clause, rules=words.name
            )
        self._whose["name"] = re.sub(r"(?i)^(?:as|for) ", "", clause).strip('"')

    def _extend(self, words: Words, name: ListName | None, entries: list[str]) -> None:
        self._open_list = words, name
        if name is None:
            self._removed += entries
        else:
            listed: dict[str, Any] = {name: tuple(entries)}
            self._add(words, Sheet(**listed))

    def _add(self, words: Words, lines: Sheet) -> None:
        self._lines[words] = combined(self._lines[words], lines)

    def _refuse_misspelt_lead(self, clause: str) -> None:
        first = clause.partition(" ")[0]
        if " " in clause and (near := nearest(first, self._patterns.leads, 0.8)):
            raise Mistake("near_miss", swap=(first, near), typed=first, near=near)
