"""Every kind of entry that a journal may hold."""

from pbem.store.model.actions import ActionRecord, ActionSource
from pbem.store.model.adjustments import Adjustment
from pbem.store.model.conversations import OlderWords
from pbem.store.model.entries import Done
from pbem.store.model.gateways import ForumMail, GatewayPost, HeldPost
from pbem.store.model.mail import (
    Handled,
    KeptMail,
    OutgoingMail,
    Passages,
    ReadMail,
    Retry,
    SeenMail,
    SentMail,
    SignedContent,
)
from pbem.store.model.questions import Answered, Question
from pbem.store.model.rulings import Text
from pbem.store.model.scenes import PastScene
from pbem.store.model.seeds import PublishedSeed
from pbem.store.model.story import StoryPost

JournalEntry = (
    ActionRecord
    | ActionSource
    | Adjustment
    | Answered
    | Done
    | ForumMail
    | GatewayPost
    | Handled
    | HeldPost
    | KeptMail
    | OlderWords
    | OutgoingMail
    | Passages
    | PastScene
    | PublishedSeed
    | Question
    | ReadMail
    | Retry
    | SeenMail
    | SentMail
    | SignedContent
    | StoryPost
    | Text
)
