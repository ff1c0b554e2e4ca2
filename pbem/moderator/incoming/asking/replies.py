"""Reading a sender's reply as the answer to one of our questions."""

from typing import assert_never

from msgspec import Struct

from pbem.store.model import questions as q
from pbem.store.model.people import PersonId
from pbem.systems.reading import scanner
from pbem.tags.names import matches
from pbem.tags.passages import words
from pbem.tags.post import words_in
from pbem.tags.read.yes_or_no import bare_answer, says_yes
from pbem.tags.signatures import without_signature

_APOLOGY = frozenset(
    words(
        "oops whoops sorry thanks cheers yes ok right fixed corrected typo my bad mistake fat fingers "
        "here you go it this that one is then again try meant I"
    )
)
_COURTESY = frozenset(words("yes ok okay please it them that this keep make thanks thank you just"))
_NO = ("no", "drop", "cancel", "nope")
_SENDING: dict[str, q.Answer] = {
    **dict.fromkeys(("post", "send", "yes", "ok", "roll"), q.Yes()),
    **dict.fromkeys(_NO, q.No()),
}
_SIGN_OFF = 6  # words


class Reply(Struct, frozen=True):
    words: str
    has_tags: bool = False
    writer: str = ""  # their name, which may sign it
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
            return _SENDING.get(_one_word(reply))
        case q.InDoubt():
            return _choice_made(topic, reply)
        case q.WhoseAddress():
            return _whose(topic, reply)
        case _:
            assert_never(topic)


def _one_word(reply: Reply) -> str:
    """The word that is the whole answer, but for courtesy, a sign-off or a signature."""
    first, _, rest = without_signature(reply.words).partition("\n")
    said = words(first[:200])
    meant = [word for word in said if word not in _COURTESY] or said[:1]
    return meant[0] if len(meant) == 1 and length_in_words(rest) <= _SIGN_OFF else ""


def _what_to_do_with_words(topic: q.PostTheseWords, reply: Reply) -> q.Answer | None:
    answers: dict[str, q.Answer] = {"post": q.Yes(), "always": q.Always(), "never": q.Never()}
    if topic.players:
        answers["send"] = q.Send()
    return answers.get(_one_word(reply))


def _choice_made(topic: q.InDoubt, reply: Reply) -> q.Answer | None:
    if topic.is_offer:
        word = "" if reply.has_tags else bare_answer(reply.words, scanner().words)
    else:
        word = _one_word(reply)
    return topic.choices.get(word) or (q.No() if word in _NO else None)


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
        return {"yes": q.Yes(), "no": q.No(), "": None}[bare_answer(reply.words, scanner().words)]
    sign_off = words_in(topic.post, "").rpartition("\n\n")[2]  # a signature with no mark comes again
    typed = without_signature(reply.words).removesuffix(sign_off)
    return q.TagsSent() if _APOLOGY.issuperset(set(words(typed[:500])) - set(words(reply.writer))) else None


def length_in_words(text: str) -> int:
    """As far as it takes to tell a few from many."""
    return len(words(without_signature(text)[:500]))
