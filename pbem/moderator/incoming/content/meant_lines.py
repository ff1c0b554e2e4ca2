"""A player's correction in plain words to an action that waits: "Oops, I meant Hacker, not Medic!"."""

import re
from collections.abc import Container, Iterator

from msgspec import structs

from pbem.moderator.incoming.stages import Weighed
from pbem.store.model.actions import Action
from pbem.store.model.game import Game
from pbem.store.model.people import CharacterId, Sheet
from pbem.systems import system_named
from pbem.tags.mentions import mentions
from pbem.tags.scan import Mark
from pbem.tags.spellings import MAY_BE_TAG
from pbem.tags.worded_asides import without_speech

_READ = 2000  # characters
_SENTENCE = re.compile(r"[^.!?\n]++(?:\n(?!\n)[^.!?\n]*+)*+[.!?]*+")
# Each is about the post itself. A story would say "she meant" or "instead".
_CORRECTS = re.compile(
    r"(?i)\b(?:i(?:['’]d| had| really| actually)? meant?|i forgot|w?h?oops|typo|correction|my (?:bad|mistake)"
    r"|(?:sorry|ooc)\b[^.!?]{0,80}\b(?:not|instead|use|using|add)"
    r"|(?:that|it|this) should(?: have|['’]ve)? (?:be|read|sa[iy])\w*"
    r"|(?:can|could|may) i (?:use|switch|change|swap|add))\b"
    r"|(?:^|[.!?,:] )\s*+(?:actually |please )?"
    r"(?:meant to use|forgot|should (?:be|have been)|make (?:that|it)|(?:change|switch) (?:that|it))\b"
    r"|(?:^|[.!?] )\s*+(?-i:[A-Z]\w++,? not [A-Z])"
)
_SLIP = r"(?:(?:ooc|w?h?oops|sorry|typo|my bad)\W{0,3})*"
_SWAP = re.compile(rf"(?i)\W?{_SLIP}(?:i )?meant \w+(?: \w+)?,? not (\w+(?: \w+)??)\W{{0,3}}{_SLIP}")
_DECLINED = re.compile(r"(?i)\b(?:not|no|without|instead of|rather than|from|n['’]t \w+)(?: \w+)?\W*\Z")


def read_mend(mail: Weighed) -> Weighed:
    """Unless it names both lines and no more, its writer is asked, and "no" leaves it as words."""
    game, text = mail.hosted.game, mail.text
    may_have_action = not mail.author.is_referee and (game.rulings or game.ready)
    if text.marks or not (may_have_action and _CORRECTS.search(text.text, 0, _READ)):
        return mail
    own = {each.id: each for each in game.characters_of(mail.author.id)}
    for action in _actions(game, own):
        for mark in _mends(mail, action, own[action.actor.id].sheet):
            mark = structs.replace(mark, body=mark.body + f", as {action.actor.name}" * (len(own) > 1))
            return structs.replace(mail, text=structs.replace(text, marks=[mark]))
    return mail


def _actions(game: Game, characters: Container[CharacterId]) -> Iterator[Action]:
    theirs = (each for each in game.waiting if each.actor.id in characters)
    return (each for each in theirs if each.declaration.costs_turn and not each.declaration.by_referee)


def _mends(mail: Weighed, action: Action, sheet: Sheet) -> Iterator[Mark]:
    """The lines that the action lacks, from a sentence that corrects to the end of its paragraph."""
    said, clauses = without_speech(mail.text.text[:_READ]), _clauses(mail, action, sheet)
    for sentence in _SENTENCE.finditer(said):
        words = said[sentence.start() :].partition("\n\n")[0] if _CORRECTS.search(sentence[0]) else ""
        named = (each for each in mentions(words, clauses) if not _DECLINED.search(words[: each.start][-40:]))
        meant = [clauses[each.name] for each in named]
        if meant:
            flaw = "" if len(meant) == 1 and _names_both(words, action) else MAY_BE_TAG
            yield Mark(sentence.end(), sentence.end(), "mend", ", ".join(dict.fromkeys(meant)), flaw)


def _names_both(words: str, action: Action) -> bool:
    """All that they say is "oops, I meant Hacker, not Medic", of an action that uses Medic."""
    found = _SWAP.fullmatch(words.strip())
    return found is not None and found[1].casefold() in (
        str(each).casefold() for each in action.terms.own.values()
    )


def _clauses(mail: Weighed, action: Action, sheet: Sheet) -> dict[str, str]:
    """By name, the words that would bring in each line that the action does not use."""
    lists = system_named(mail.hosted.game.rules).words.sheet.lists
    clauses = {name: f"use {name}" for name in (*sheet.skills, *sheet.attributes)}
    clauses |= {name: f"{term} {name}" for term, field in lists.items() for name in getattr(sheet, field)}
    return {name: clause for name, clause in clauses.items() if name not in action.terms.own.values()}
