"""Reading a sender's reply as the answer to one of our questions."""

import re
from collections.abc import Collection, Mapping
from typing import assert_never

from msgspec import Struct

from pbem.game.people import naming
from pbem.game.vocabulary import vocabulary_for
from pbem.moderator.incoming.stages import FromMember
from pbem.store.model import questions as q
from pbem.store.model.conversations import TABLE
from pbem.store.model.people import PersonId
from pbem.systems.reading import scanner
from pbem.tags.calls import IS_FOR
from pbem.tags.mentions import mentions
from pbem.tags.names import matches
from pbem.tags.post import words_in
from pbem.tags.read.short_replies import (
    Context,
    ShortReply,
    are_excuses,
    has_keyword,
    is_story,
    read_reply,
    says_terms,
)
from pbem.tags.read.yes_and_no import ends_with_yes, is_only_an_apology, says_yes
from pbem.tags.signatures import without_signature
from pbem.tags.skimming import words

_MERELY = re.compile(r"\b(?:only|just|merely) (?:ask|show|explain|quot|wonder)\w*")
_SAYS_WHY = re.compile(r"(?:s?he|they)(?:'s| is| was)? (?:the one (?:who|that) )?ask\w+")
_RULING_FIRST = re.compile(r"(?i)(?P<ruling>#?(?P<id>h?\d{1,9}) (?:ok|yes|no))(?:[,.]? and |[,.] |\n+)")
_NAMES_READER = re.compile(
    rf"(?i)(?:(?:no|yes|sorry)\W{{1,3}})?(?:{IS_FOR}|for|to|send(?: it| that| them)? to) "
)
_DENIES = re.compile(r"\b(?:no|denied)\b")
_YES_OR_NO: dict[str, q.Answer] = {"yes": q.Yes(), "no": q.No()}
_SENDING: dict[str, q.Answer] = {**_YES_OR_NO, "post": q.Yes(), "send": q.Yes(), "drop": q.No()}


class Reply(Struct, frozen=True):
    words: str
    has_tags: bool = False
    writer: str = ""  # their name, which may sign it
    names: tuple[str, ...] = ()  # the game's, any of which may change what an offer says
    games: dict[str, str] = {}  # the writer's, by name and by title
    people: dict[str, int] = {}  # ids, by their own names and their characters'
    referees: tuple[str, ...] = ()


def reply_of(mail: FromMember, text: str, has_tags: bool = False) -> Reply:
    game = mail.hosted.game
    known = vocabulary_for(game, mail.hosted.context, mail.author, "")
    return Reply(
        text,
        has_tags,
        mail.author.name,
        (*known.names, *known.characters),
        people=naming.ids_by_name(game),
        referees=tuple(each.name for each in game.referees),
    )


def after_ruling(mail: FromMember, text: str) -> tuple[str, str]:
    """One mail may ask for two things, and be answered "2 ok, and post that". Gives those two parts."""
    found, sent = _RULING_FIRST.match(text), mail.lineage.answered
    is_both = found and sent and found["id"].upper() in sent.about and not mail.text.marks
    return (found["ruling"], text[found.end() :]) if found and is_both else ("", text)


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


def _context(reply: Reply, listeners: Collection[int] = (), offered: str = "") -> Context:
    """Words of the offer only repeat it, unless they may pick one of its lines or undo a denial."""
    called = [
        part for name, id in reply.people.items() if [id] == [*listeners] for part in (name, *name.split())
    ]
    terms = () if _DENIES.search(offered) else filter(str.isalpha, words(offered.partition("note:")[0]))
    repeated = frozenset(("both", "all") if "\n" in offered else terms)
    return Context(reply.writer, called, reply.referees, reply.names, scanner().words, repeated)


def _chosen(
    reply: Reply, choices: Mapping[str, q.Answer], listeners: Collection[int] = ()
) -> q.Answer | None:
    """Only a mail that is dropped leaves no more to be said. Other words may narrow any other answer."""
    read = read_reply(reply.words, choices, _context(reply, listeners))
    answer = None if read.hedges or (read.others and "drop" not in read.meant) else _only(read.meant, choices)
    # Of two ways to part a post, only its own word chooses one.
    is_unclear = "short" in choices and answer == choices.get("split")
    return None if is_unclear and {"split", "send"}.isdisjoint(words(reply.words[:500])) else answer


def _only(meant: set[str], choices: Mapping[str, q.Answer]) -> q.Answer | None:
    """A yes or no beside another word only leads in to that: "yes, split it", "no, post it"."""
    meant = meant - {"yes", "no"} or meant
    meant = meant - {"split", "send"} if "short" in meant else meant  # those only say what it does
    meant = meant - {"post", "everyone"} if meant & {"always", "split"} == {"always"} else meant
    first, *others = [choices.get(each) for each in meant] or [None]
    return first if others.count(first) == len(others) else None


def _agreed(reply: Reply, choices: Mapping[str, q.Answer], offered: str = "") -> q.Answer | None:
    """To a correction, with which more than a yes or a no is a new try."""
    context = _context(reply, offered=offered)
    read = read_reply(reply.words, choices, context)
    if not read.meant <= {"yes", "amend", "first"}:
        return None if reply.has_tags else _chosen(reply, choices)
    is_whole = not read.others or are_excuses(read.others, reply.words, context)
    return _only(read.meant, choices) if is_whole and not (reply.has_tags or read.hedges) else None


def may_agree(reply: Reply) -> bool:
    """It says yes, and a few words more that have nothing to do with the roll."""
    context = _context(reply)
    read = read_reply(reply.words, (), context)
    more = " ".join(read.others)
    is_plain = not (reply.has_tags or read.hedges or says_terms(more, context) or is_story(more))
    return is_plain and read.meant == {"yes"}


def agrees_after_a_remark(reply: Reply) -> bool:
    """With terms, that remark would be a new try."""
    said = without_signature(reply.words)
    return ends_with_yes(said) and not has_keyword(said[:500], _context(reply))


def read_among(reply: Reply, choices: Collection[str], listeners: Collection[int] = ()) -> ShortReply:
    return read_reply(reply.words, choices, _context(reply, listeners))


def _what_to_do_with_words(topic: q.PostTheseWords, reply: Reply) -> q.Answer | None:
    answers: dict[str, q.Answer] = {"post": q.Yes(), "always": q.Always(), "never": q.Never()}
    answers["everyone"] = q.Yes() if topic.conversation.audience.is_table else q.Decision(TABLE)
    if topic.listeners:
        answers["send"] = q.Send()
    return _chosen(reply, {**topic.splits, **answers}, topic.listeners) or _other_listener(reply)


def _other_listener(reply: Reply) -> q.Answer | None:
    """As in "No, it's for Ann". Only a referee's words can be sent so."""
    named = {reply.people[each.name] for each in mentions(reply.words[:500], reply.people)}
    named -= {reply.people.get(each) for each in reply.referees}
    if len(named) != 1 or reply.writer not in reply.referees or not _NAMES_READER.match(reply.words):
        return None
    read = read_among(reply, (), named)
    is_whole = not read.hedges and all(map(_SAYS_WHY.fullmatch, read.others))
    return q.Send(PersonId(*named)) if is_whole and read.meant - {"no"} == {"send"} else None


def _choice_made(topic: q.InDoubt, reply: Reply) -> q.Answer | None:
    choices: dict[str, q.Answer] = {"no": q.No(), "drop": q.No(), **topic.choices}
    wide, agreed = topic.choices.get("post"), topic.choices.get("yes", q.Decision())
    offered = "\n".join(mend for mends in agreed.mends for _, mend in mends)
    if wide and wide.audience == TABLE and not agreed.mends:
        choices["everyone"] = wide
    if agreed.keeps_pose or (offered and not topic.is_offer):
        choices["first" if agreed.keeps_pose else "amend"] = agreed
    if _leaves_as_words(as_words := topic.choices.get("no")) and _explains_a_no(reply):
        return as_words
    if topic.is_offer or ("yes" in topic.choices and agreed != wide):
        return _agreed(reply, choices, offered)
    if not (split := topic.choices.get("split")):
        return _chosen(reply, choices)
    return _chosen(reply, {"yes": split, "send": split, **choices}, _told_by(split, reply))


def _leaves_as_words(decision: q.Decision | None) -> bool:
    return bool(decision and decision.mends and not any(mend for _, mend in decision.mends[-1]))


def _explains_a_no(reply: Reply) -> bool:
    """As "No, I was only asking how it is written" does."""
    read = read_reply(reply.words, (), context := _context(reply))
    is_about_writing = any(_MERELY.search(each) for each in read.others)
    has_more = reply.has_tags or read.hedges or says_terms(" ".join(read.others), context)
    return read.meant == {"no"} and is_about_writing and not has_more


def _told_by(split: q.Decision, reply: Reply) -> set[int]:
    """The players to whom it sends an aside."""
    named = {word for *_, body in (split.edges.marks if split.edges else ()) for word in words(body)}
    return {id for name, id in reply.people.items() if not named.isdisjoint(words(name))}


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
        return _agreed(reply, _YES_OR_NO)
    sign_off = words_in(topic.post, "").rpartition("\n\n")[2]  # a signature with no mark comes again
    typed = without_signature(reply.words).removesuffix(sign_off)
    return q.TagsSent() if is_only_an_apology(typed, reply.writer, reply.names) else None


def length_in_words(text: str) -> int:
    """As far as it takes to tell a few from many."""
    return len(words(without_signature(text)[:500]))
