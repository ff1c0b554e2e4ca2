"""A ruling's note goes to whoever rolls. It may not be meant for them, or may undo a no."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator

from msgspec import structs

from pbem import limits
from pbem.game.people import naming
from pbem.moderator.incoming.asking.mends import agreed_answer
from pbem.moderator.incoming.referee import notes_for_all, private_questions
from pbem.moderator.incoming.referee.settled import confided
from pbem.moderator.incoming.referee.which_ruling import (
    numbered,
    open_questions,
    waiting_actions,
    write_answers,
)
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.actions import Action, Number
from pbem.store.model.people import PersonId
from pbem.store.model.terms import Terms
from pbem.tags import commands as c
from pbem.tags import secrecy
from pbem.tags.courtesies import PRAISING, WELL_DONE
from pbem.tags.mentions import mentions
from pbem.tags.mistake import Offer
from pbem.tags.read.keywords import SUCCESS
from pbem.tags.read.ruling_tokens import Tokeniser
from pbem.tags.read.verdicts import NOTE, write_verdict
from pbem.tags.signatures import without_signature
from pbem.tags.tokens import kinds_of

_SENTENCE = re.compile(
    r"(?i)(?=\w)(?:(?:and|but|also|meanwhile|oh|re|as for|answer to|ask),? )*(?P<rest>[^.!?]++)"
)

_OF_SOMEONE = re.compile(r"(?i)n['’]t\b|\b(?:not|never|tell|from|to|with|for|about|and|than|except|but)\b.\Z")
_REASON_OR_PRAISE = re.compile(
    rf"(?i)(?:[-+]\d [^.,!?]*+|[^.!?]* so [-+]\d[^.,!?]*+|{PRAISING} \w+|{WELL_DONE})[.!]?"
)
_NEEDS_NO_ROLL = re.compile(
    r"(?i)(?:\w+ ){1,2}(?<!was )(?<! is )(?:just|simply) (?!.*(?:n['’]t|not|never)\b)"
)

_Noted = list[tuple[Action, c.Rule]]
_Mend = tuple[str, dict[Number, c.Rule], list[c.Tell]]  # whose it is, the changed rulings, and words to add


def doubt_notes(post: ReadPost, orders: list[c.Order]) -> None:
    """Unless the referee has marked them as notes, or has said that they are meant as typed."""
    typed = without_signature(post.reading.prose)
    rules = {id: each for id, each in numbered(orders) if isinstance(each, c.Rule) and each.words}
    if not rules or NOTE.search(typed) or agreed_answer(post.mail.incoming.decision) == typed:
        return
    noted = [(each, rules[each.id]) for each in waiting_actions(post.mail.hosted.game, rules)]
    doubts = {
        "refusal_or_success": _likely_granted(noted),
        "note_gives_away": _without_secrets(post, noted),
        "note_for_all": _for_all_who_roll(typed, orders),
        "note_for_one": _for_one_of_several(post, noted)
        or _for_someone_else(post, noted)
        or _for_who_asked(post, noted),
    }
    if first := next(((phrase, found) for phrase, found in doubts.items() if found), None):
        phrase, (name, changed, told) = first
        meant = [
            (id, changed.get(id, each) if isinstance(each, c.Rule) else each) for id, each in numbered(orders)
        ]
        fix = write_answers(
            post.mail.hosted.game, (*meant, *((Number(""), each) for each in told)), post.vocabulary
        )
        raise Offer(phrase, fix=fix, otherwise=typed, name=name)


def _likely_granted(noted: _Noted) -> _Mend | None:
    """As in "Nah, he just hands it over"."""
    changed = {
        action.id: structs.replace(rule, denied=False, terms=Terms.of(**SUCCESS))
        for action, rule in noted
        if rule.denied and _NEEDS_NO_ROLL.match(rule.words)
    }
    return ("", changed, []) if changed else None


def _without_secrets(post: ReadPost, noted: _Noted) -> _Mend | None:
    """Words beside "uncertain" or "secret" may be the very thing that the player is not to know."""
    changed = {}
    for action, rule in noted:
        if (rule.terms.uncertain or rule.terms.secret) and _tells_more(post, rule):
            bare = structs.replace(rule, words="")
            is_asked = action.id in open_questions(post.mail.hosted.game)  # and so needs an answer
            changed[action.id] = structs.replace(bare, words=write_verdict(bare, post.vocabulary) * is_asked)
    return ("", changed, []) if changed else None


def _tells_more(post: ReadPost, rule: c.Rule) -> bool:
    """The answer to a question holds its terms too."""
    return "word" in kinds_of(Tokeniser(post.vocabulary).tokens(rule.words[: limits.TAG_CHARACTERS]))


def _for_all_who_roll(typed: str, orders: list[c.Order]) -> _Mend | None:
    changed = notes_for_all.shared_out(typed, orders)
    return ("", changed, []) if changed else None


def _for_one_of_several(post: ReadPost, noted: _Noted) -> _Mend | None:
    uses = Counter(rule.words for _, rule in noted)
    sharing = [
        (action, rule)
        for action, rule in noted
        if uses[rule.words] > 1
        and not (_REASON_OR_PRAISE.fullmatch(rule.words) or notes_for_all.speaks_to_all(post, rule.words))
    ]
    if not (player := sharing and _likely_for(post, sharing)):
        return None
    others = {
        action.id: structs.replace(rule, words="")
        for action, rule in sharing
        if action.declaration.author != player.declaration.author
    }
    return (post.mail.hosted.game.people[player.declaration.author].name, others, []) if others else None


def _likely_for(post: ReadPost, sharing: _Noted) -> Action | None:
    """The roll of the one who is named, or spoken of first, or else who confided something."""
    names, sent = naming.players_by_word(post.mail.hosted.game), post.mail.lineage.answered
    named = {names[each.name] for each in mentions(post.reading.prose, names)}
    if len(named) > 1:
        named = {names[name] for _, name in _subjects(sharing[0][1].words, names)[:1]}
    actions = sorted((action for action, _ in sharing), key=lambda each: not (sent and each.id in sent.about))
    theirs = [each for each in actions if each.declaration.author in named]
    return next(iter(theirs or [each for each in actions if confided(post, each)]), None)


def _for_someone_else(post: ReadPost, noted: _Noted) -> _Mend | None:
    """From its first sentence that tells of another player, or may call one."""
    names = naming.players_by_word(game := post.mail.hosted.game)
    players = {word for each in game.players for word in each.name.split()}
    for action, rule in noted:
        for at, name in sorted((*_subjects(rule.words, names), *_calls(rule.words, names, players))):
            if names[name] != action.declaration.author and not rule.only_words:
                player = post.mail.hosted.game.people[PersonId(names[name])].name
                return _parted(rule, at, player)
    return None


def _for_who_asked(post: ReadPost, noted: _Noted) -> _Mend | None:
    """From its sentence that says yes or no, where only another player has asked something."""
    asker = private_questions.only_asker(post)
    for action, rule in noted if asker else ():
        starts = (each.start() for each in _SENTENCE.finditer(rule.words))
        at = next((each for each in starts if private_questions.opens_as_answer(rule.words[each:])), None)
        if asker and at is not None and asker.id != action.declaration.author and not rule.only_words:
            return _parted(rule, at, asker.name)
    return None


def _parted(rule: c.Rule, at: int, player: str) -> _Mend:
    return (
        player,
        {rule.id: structs.replace(rule, words=rule.words[:at].strip())},
        [c.Tell(player, rule.words[at:])],
    )


def _subjects(note: str, names: Iterable[str]) -> list[tuple[int, str]]:
    """The sentences that open with a name, but for those such as "Gus doesn't know"."""
    starts = {each.start: each.name for each in mentions(note, names)}
    opened = ((each, starts.get(each.start("rest"), "")) for each in _SENTENCE.finditer(note))
    return [
        (sentence.start(), name)
        for sentence, name in opened
        if name and not secrecy.shuts_out(sentence["rest"], {name.casefold()})
    ]


def _calls(note: str, names: Iterable[str], players: Container[str]) -> Iterator[tuple[int, str]]:
    """The sentences with a name between commas and stops, or with a player's own before a comma."""
    for sentence in _SENTENCE.finditer(note):
        for each in mentions(said := sentence[0], names):
            follows_comma, after = said[: each.start].endswith(", "), said[each.end : each.end + 1]
            is_own = each.name in players and not _OF_SOMEONE.search(said, 0, each.start)
            if follows_comma and after in ",":
                yield sentence.start(), each.name
            elif is_own and after == ",":  # the words before it may be another line's
                yield sentence.start() + each.start, each.name
