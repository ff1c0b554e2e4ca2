"""Finding the fixed words and number clauses of a rule system, and the terms that they state."""

import re
from functools import cache

from pbem.tags.mistake import Offer
from pbem.tags.names import fold, matches, nearest
from pbem.tags.syntax import COUNT, NUMBER, SIGNED, any_word, number
from pbem.tags.words import ClauseReader, Said, Words, number_for

SUCCESS: Said = {"granted": True, "fails": False}
FAILURE: Said = {"granted": True, "fails": True}
_COMMON: dict[str, Said] = {
    "secret|secretly": {"secret": True},
    "success": SUCCESS,
    "harder": {"harder": 1},
    "tougher": {"harder": 1},
    "easier": {"harder": -1},
}


def _levels(found: re.Match[str]) -> Said:
    return {"harder": number(found[1]) * _COMMON[found[2].lower()]["harder"]}


def _bonus(found: re.Match[str]) -> Said:
    return {"dm": int(found[2]) * (1 if found[1].lower() == "bonus" else -1)}


class Keywords:
    def __init__(self, words: Words) -> None:
        spelt = {name: {"target": target} for name, target in words.difficulties.items()}
        for spellings, said in {**words.keywords, **_COMMON}.items():
            spelt |= dict.fromkeys(spellings.split("|"), said)
        folded = {word.casefold(): said for word, said in spelt.items()}
        readers: dict[str, ClauseReader] = {
            rf"({COUNT}) (?:levels?|steps?|notch(?:es)?) (harder|easier)": _levels,
            r"(?:tn|dc|target(?: number)?|difficulty)(?: of)?[ :=]*(\d{1,2})\+?|(\d{1,2})\+": number_for(
                "target"
            ),
            r"(bonus|penalty)(?: of)?[ :]*[-+]?(\d{1,2})": _bonus,
            **words.clauses,
            any_word(sorted(folded, key=len, reverse=True)): lambda found: folded[found[0].casefold()],
            rf"(?:dm|mod|modifier)(?: of)?[ :=]*({NUMBER})|({SIGNED})(?: ?(?:dm|modifier|mod))?": number_for(
                "dm"
            ),
        }
        self._readers = [(re.compile(rf"(?ai:{each})(?![\w'])"), read) for each, read in readers.items()]
        self.spellings = (*spelt, *words.clause_words)
        self._single_words = [
            each for each in self.spellings if " " not in each and each not in words.everyday_keywords
        ]
        self._misnomers = words.misnomers

    def match(self, text: str, at: int = 0) -> tuple[str, Said] | None:
        """The clause that starts here, as typed, and what it says."""
        for pattern, read in self._readers:
            if found := pattern.match(text, at):
                return found[0], read(found)
        return None

    def misnamed(self, text: str, at: int) -> tuple[str, Said] | None:
        """Like `match`, for a difficulty by another system's name for it."""
        two = re.compile(r"(\w+)(?: \w+)?").match(text, at)
        typed = next((each for each in (two[0], two[1]) if fold(each) in self._misnomers), "") if two else ""
        found = typed and self.match(self._misnomers[fold(typed)])
        return (typed, found[1]) if found else None

    def begun_by(self, name: str) -> list[str]:
        return (
            matches(name, self._single_words) if len(name) > 2 and fold(name) not in self._misnomers else []
        )

    def abbreviated(self, name: str) -> Said | None:
        """What a name says if it is the start of a keyword. One that is nearly a keyword is an Offer."""
        near = self._misnomers.get(fold(name))
        begun = self.begun_by(name)
        if begun and (found := self.match(begun[0])):
            return found[1]
        if near := near or nearest(name, self.spellings, 0.8):
            raise Offer("near_miss", swap=(name, near), typed=name, near=near)
        return None


@cache
def keywords_of(words: Words) -> Keywords:
    return Keywords(words)
