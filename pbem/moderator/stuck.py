"""A post that waits for its sender's answer is brought up once more, and named in the digest."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from pbem.game.views.players import remark
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.incoming.asking import questions
from pbem.moderator.incoming.content.old_text import text_sent
from pbem.moderator.outgoing import private
from pbem.store.model.mail import SeenMail, SentMail
from pbem.store.model.people import Person
from pbem.store.model.troubles import PostStuck
from pbem.tokens import TOKEN

PATIENCE = 4 * 3600  # a question younger than this waits for the next digest


def note_played(hosted: HostedGame, author: Person, answered: SentMail | None, has_tags: bool) -> None:
    """Any later tag shows that a correction was seen, wherever it is sent."""
    sender = hosted.state.sender(author.address)
    sender.unanswered = tuple(
        token
        for token in sender.unanswered
        if not (answered and answered.token == token) and not (has_tags and _is_correction(hosted, token))
    )


def _is_correction(hosted: HostedGame, token: str) -> bool:
    return questions.was_asked(hosted.store, token)


def _is_settled(hosted: HostedGame, ids: Sequence[str]) -> bool:
    """By an answer, or because a proven copy of the mail has come."""
    store = hosted.store
    return any(
        questions.answer_given(store, id) or store.find(f"seen {id.partition(' ')[0]}", SeenMail)
        for id in ids
    )


def bring_up(hosted: HostedGame, now: float) -> None:
    for person in hosted.game.members:
        sender = hosted.state.senders.get(person.address)
        if sender and sender.unanswered:
            sender.unanswered = tuple(_bring_up(hosted, person, sender.unanswered, now))


def _bring_up(hosted: HostedGame, person: Person, tokens: Sequence[str], now: float) -> Iterator[str]:
    """Gives those that are still too young."""
    for sent in filter(None, map(hosted.sent, tokens)):
        if _is_settled(hosted, sent.questions):
            continue
        if now - sent.at < PATIENCE:
            yield sent.token
        else:
            _ask_again(hosted, person, sent, now)


def _ask_again(hosted: HostedGame, person: Person, asked: SentMail, now: float) -> None:
    """A reply to the reminder means what a reply to the question did."""
    token = private.new_mail(hosted, f"again {asked.token}", person, now).token
    sections = text_sent(hosted, asked).strip().split("\n\n")[: -2 if person.is_referee else -1]
    reminder = remark("still_waiting", at=asked.at, text=TOKEN.sub("", "\n\n".join(sections)))
    private.write(hosted, person, structs.replace(asked, token=token, at=now), [reminder])
    hosted.game.note_trouble(PostStuck(person.name))
