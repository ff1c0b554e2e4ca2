"""Reading a sender's reply as the answer to one of our questions."""

import re
from collections.abc import Mapping
from typing import assert_never

from msgspec import Struct

from pbem.store.model import questions as q
from pbem.store.model.conversations import TABLE
from pbem.store.model.people import PersonId
from pbem.systems.reading import scanner
from pbem.tags.names import matches
from pbem.tags.post import words_in
from pbem.tags.read.one_word import (
    is_about_a_slip,
    is_only_an_apology,
    is_yes_with_chat,
    one_word,
    says_yes,
    words_among_others,
)
from pbem.tags.signatures import without_signature
from pbem.tags.skimming import words

_A_SENTENCE = 15  # words
_SEND_ALL = ("post", "send", "yes", "roll", "always", "everyone", "short")
_EVERYONE = ("everyone", "everybody", "the table", "the whole table")
_MEANT_FOR = re.compile(
    r"(?:(?:no|just|sorry|oops|oh|(?:it s |it is )?not (?:a )?(?:secret|private)) )*"
    r"(?:(?:that|it|this|they|those) (?:s|is|was|are|were) (?:meant )?"
    r"|(?:send|post) (?:it|that|them) )?(?:for|to) (?P<whom>.+?)(?: please)?"
)
_YES_OR_NO: dict[str, q.Answer] = {"yes": q.Yes(), "no": q.No()}
_SENDING: dict[str, q.Answer] = {**_YES_OR_NO, "post": q.Yes(), "send": q.Yes(), "drop": q.No()}


class Reply(Struct, frozen=True):
    words: str
    has_tags: bool = False
    writer: str = ""  # their name, which may sign it
    names: tuple[str, ...] = ()  # the game's, any of which may change what an offer says
    games: dict[str, str] = {}  # the writer's, by name and by title
    people: dict[str, int] = {}  # ids, by their own names and their characters'


def read_answer(topic: q.Topic, reply: Reply) -> q.Answer | None:
    """None if the reply does not answer it, and so is a mail like any other."""
    match topic:
        case q.DidYouSend():
            return {True: q.Yes(), False: q.No(), None: None}[says_yes(reply.words)]
        case q.WhichGame():
            return _game_named(reply)
        case q.SendAgain():
            return _after_correction(topic, reply)
        case q.PostTheseWords():
            return _what_to_do_with_words(topic, reply)
        case q.SendTheRest():
            return _chosen(reply, _SENDING)
        case q.InDoubt():
            return _choice_made(topic, reply)
        case q.WhoseAddress():
            return _whose(topic, reply)
        case _:
            assert_never(topic)


def _chosen(reply: Reply, choices: Mapping[str, q.Answer]) -> q.Answer | None:
    """An answer that sends words to everyone must stand alone, since more words may narrow it."""
    if word := one_word(reply.words, choices):
        return choices.get(word)
    said = words_among_others(reply.words, choices) if length_in_words(reply.words) <= _A_SENTENCE else set()
    said = said - {"yes"} or said  # "yes, split it"
    first, *others = [choices.get(each) for each in said] or [None]
    return first if said.isdisjoint(_SEND_ALL) and others.count(first) == len(others) else None


def _agrees(reply: Reply) -> str:
    """To a correction, with which more than a yes or a no is a new try."""
    word = "" if reply.has_tags else one_word(reply.words, systems=scanner().words)
    return word or "yes" * (may_agree(reply) and is_about_a_slip(reply.words))


def may_agree(reply: Reply) -> bool:
    """It says yes, and a few words more that have nothing to do with the roll."""
    is_short = not reply.has_tags and length_in_words(reply.words) <= _A_SENTENCE
    return is_short and is_yes_with_chat(reply.words, reply.names, scanner().words)


def _what_to_do_with_words(topic: q.PostTheseWords, reply: Reply) -> q.Answer | None:
    answers: dict[str, q.Answer] = {"post": q.Yes(), "always": q.Always(), "never": q.Never()}
    if not topic.conversation.audience.is_table:
        answers["everyone"] = q.Decision(TABLE)
    whom = _meant_for(reply)
    if whom in _EVERYONE:
        return answers.get("everyone", q.Yes())
    if topic.listeners:
        answers["send"] = q.Send()
    if topic.listeners in {
        (id,) for name, id in reply.people.items() if whom in (name.casefold(), *words(name))
    }:
        return q.Send()
    return _chosen(reply, {**topic.splits, **answers})


def _meant_for(reply: Reply) -> str:
    """If that is all that it says."""
    found = _MEANT_FOR.fullmatch(" ".join(words(without_signature(reply.words)[:200])))
    return found["whom"] if found else ""


def _choice_made(topic: q.InDoubt, reply: Reply) -> q.Answer | None:
    wide = topic.choices.get("post")
    if wide and wide.audience == TABLE and not topic.is_offer and _meant_for(reply) in _EVERYONE:
        return wide
    choices: dict[str, q.Answer] = {"no": q.No(), "drop": q.No(), **topic.choices}
    return choices.get(_agrees(reply)) if topic.is_offer else _chosen(reply, choices)


def _whose(topic: q.WhoseAddress, reply: Reply) -> q.Answer | None:
    yes = says_yes(reply.words)
    if yes is False or (yes and topic.likely):
        return q.Yes() if yes else q.No()
    line = reply.words.strip().partition("\n")[0]
    first = f" {' '.join(words(line[:200]))} "
    named = {id for name, id in reply.people.items() if f" {' '.join(words(name))} " in first}
    return q.PersonNamed(PersonId(named.pop())) if len(named) == 1 and not topic.likely else None


def _game_named(reply: Reply) -> q.GameNamed | None:
    first = reply.words.strip().partition("\n")[0].partition(" (")[0].strip("[]\"'.! ")
    games = {reply.games[name] for name in matches(first, reply.games)}
    return q.GameNamed(games.pop()) if len(games) == 1 else None


def _after_correction(topic: q.SendAgain, reply: Reply) -> q.Answer | None:
    if not reply.has_tags:
        return _YES_OR_NO.get(_agrees(reply))
    sign_off = words_in(topic.post, "").rpartition("\n\n")[2]  # a signature with no mark comes again
    typed = without_signature(reply.words).removesuffix(sign_off)
    return q.TagsSent() if is_only_an_apology(typed, reply.writer, reply.names) else None


def length_in_words(text: str) -> int:
    """As far as it takes to tell a few from many."""
    return len(words(without_signature(text)[:500]))
