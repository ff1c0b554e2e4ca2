"""Our questions to a sender: asking one, and finding the one that a reply is about."""

from typing import Any, Generic, TypeVar

from msgspec import Struct

from pbem.store.model import questions as q
from pbem.store.model.mail import SentMail
from pbem.store.store import Store

T = TypeVar("T", bound=q.Topic)


class Pending(Struct, Generic[T], frozen=True):
    id: str
    topic: T


def ask(store: Store[Any], sent: SentMail, id: str, topic: q.Topic) -> None:
    store.add(q.Question(id, topic))
    sent.questions += (id,)


def was_asked(store: Store[Any], id: str) -> bool:
    return store.find(f"question {id}", q.Question) is not None


def asked(store: Store[Any], sent: SentMail | None, kind: type[T]) -> Pending[T] | None:
    """The question of this kind that a mail of ours put."""
    for id in sent.questions if sent else ():
        question = store.find(f"question {id}", q.Question)
        if question and isinstance(question.topic, kind):
            return Pending(id, question.topic)
    return None


def answer_given(store: Store[Any], id: str) -> q.Answer | None:
    answered = store.find(f"answered {id}", q.Answered)
    return answered.answer if answered else None
