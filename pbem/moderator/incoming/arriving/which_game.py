"""Asking a sender who is in several games which one they meant, and keeping their mail until they say."""

from collections.abc import Sequence

from pbem import tokens
from pbem.game.views.players import remark
from pbem.mail.headers import read_mail
from pbem.mail.message import Mail, Unreadable
from pbem.mail.text import read_text
from pbem.moderator.hosted_game import HostedGame, mailbox_renderer
from pbem.moderator.incoming.arriving.set_aside import TOO_LARGE
from pbem.moderator.incoming.asking import questions
from pbem.moderator.incoming.asking.questions import Pending
from pbem.moderator.incoming.asking.replies import Reply, read_answer
from pbem.moderator.incoming.content.new_text import new_text
from pbem.moderator.incoming.sender.loops import HOUR, IDLE_REPLIES, SAME_REPLIES
from pbem.moderator.incoming.stages import AtMailbox, Incoming, Routed
from pbem.moderator.outcomes import Asked, Outcome, Released, SetAside
from pbem.moderator.outgoing import carrying, private
from pbem.moderator.stuck import PATIENCE
from pbem.store.model.mail import SentMail
from pbem.store.model.mailbox import MailboxState
from pbem.store.model.people import Person
from pbem.store.model.questions import Answer, Answered, GameNamed, WhichGame
from pbem.store.model.troubles import Cause, MailSetAside, PostStuck
from pbem.store.store import Store


def answers_which_game(stage: AtMailbox) -> Released | None:
    """The kept mail goes to one game only, whatever is answered later."""
    site, incoming = stage.site, stage.incoming
    if len(site.games) < 2 or incoming.game or not (found := _replied_to(stage)):
        return None
    pending, words = found
    answer = questions.answer_given(site.store, pending.id) or _take_answer(stage, pending, words)
    if not isinstance(answer, GameNamed):
        return None
    return Released(
        (Incoming(_kept(site.store, pending.topic), pending.topic.arrived, incoming.now, game=answer.name),)
    )


def _take_answer(stage: AtMailbox, pending: Pending[WhichGame], words: str) -> Answer | None:
    own = (hosted for hosted in stage.site.games if hosted.author(stage.incoming.sender))
    games = {name: hosted.name for hosted in own for name in (hosted.name, hosted.settings.title)}
    if answer := read_answer(pending.topic, Reply(words, games=games)):
        stage.site.store.add(Answered(pending.id, answer))
        stage.site.store.state.asked.pop(pending.topic.asked, None)  # no machine would have answered
    return answer


def ask_which_game(stage: Routed) -> Outcome | None:
    store, incoming = stage.site.store, stage.incoming
    author = stage.games[0].author(incoming.sender, incoming.origin) or stage.games[0].owner_of_variant(
        incoming.sender
    )
    if len(stage.games) == 1 or not author:
        return None
    if questions.was_asked(store, incoming.id):
        return Asked.WHICH_GAME_BEFORE
    if incoming.oversize:
        return SetAside(TOO_LARGE)
    return _ask_unless_looping(stage, author)


def _ask_unless_looping(stage: Routed, author: Person) -> Outcome:
    store, incoming = stage.site.store, stage.incoming
    lately = [at for at in store.state.asked.get(author.address, ()) if incoming.now - at < HOUR]
    if len(lately) >= SAME_REPLIES:  # a machine must be answering
        return _set_aside(stage, author)
    # A machine's replies end the questions sooner than fresh mails do.
    is_last = len(lately) + 1 >= (IDLE_REPLIES if _replied_to(stage) else SAME_REPLIES)
    store.state.asked[author.address] = [incoming.now] * SAME_REPLIES if is_last else [*lately, incoming.now]
    _ask(stage, author, is_last)
    return Asked.WHICH_GAME


def _set_aside(stage: Routed, author: Person) -> SetAside:
    """Its sender was warned of that with the last question, and the referees' digests name it."""
    cause = Cause("no_game_named")
    for hosted in stage.games:
        stage.transactions.begin(hosted).game.note_trouble(MailSetAside(author.name, cause))
    return SetAside(cause)


def _ask(stage: Routed, author: Person, is_last: bool) -> None:
    store, incoming = stage.site.store, stage.incoming
    sent, mail = SentMail(tokens.derive(store.state.secret, incoming.id), incoming.now), incoming.mail
    if unclear := _replied_to(stage):  # the question is still about the first mail
        sent.questions, mail = (unclear[0].id,), _kept(store, unclear[0].topic)
    else:
        questions.ask(
            store, sent, incoming.id, WhichGame(store.files.keep(mail.raw), incoming.arrived, author.address)
        )
        store.state.unanswered += (sent.token,)
    _write(store, stage.games, author, sent, mail, is_last)


def ask_again(store: Store[MailboxState], games: Sequence[HostedGame], now: float) -> None:
    """Once, for each mail that has waited long. Every game that it may be for has it in its digest."""
    for token in store.state.unanswered:
        sent = store.find(f"sent {token}", SentMail)
        if sent and now - sent.at < PATIENCE:
            return
        store.state.unanswered, store.changed = store.state.unanswered[1:], True
        pending = questions.asked(store, sent, WhichGame)
        if not pending or questions.answer_given(store, pending.id):
            continue
        own = {hosted: author for hosted in games if (author := hosted.author(pending.topic.asked))}
        for hosted, author in own.items():
            with hosted.attempt("note a mail that waits"):
                hosted.game.note_trouble(PostStuck(author.name))
        if own:
            again = SentMail(tokens.derive(store.state.secret, token, "again"), now, questions=(pending.id,))
            _write(store, list(own), next(iter(own.values())), again, _kept(store, pending.topic))


def _write(
    store: Store[MailboxState],
    among: Sequence[HostedGame],
    author: Person,
    sent: SentMail,
    mail: Mail,
    is_last: bool = False,
) -> None:
    renderer = mailbox_renderer(among[0].mailbox.address)
    games = {hosted.name: hosted.settings.title for hosted in among}
    question = remark("which_game", games=games, subject=tokens.without_keys(mail.subject)[:80])
    warning = renderer.sections(remark("asked_no_more")) if is_last else []
    draft = private.draft(renderer, author, sent, [*renderer.sections(question), *warning])
    store.add(sent, carrying.outgoing(sent.token, draft, [author.address]))


def _kept(store: Store[MailboxState], topic: WhichGame) -> Mail:
    return read_mail(store.files.kept(topic.mail))


def _replied_to(stage: AtMailbox) -> tuple[Pending[WhichGame], str] | None:
    """The question that this mail is about, and what it says. A reply with tags is a post of its own."""
    store, mail = stage.site.store, stage.incoming.mail
    carried = tokens.tokens_in((mail.subject, *mail.references[-2:]))
    found = (questions.asked(store, store.find(f"sent {token}", SentMail), WhichGame) for token in carried)
    pending = next((each for each in found if each and each.topic.asked == mail.sender.email), None)
    if not pending:
        return None
    try:
        text = new_text(read_text(mail))
    except Unreadable:
        return None
    return None if text.marks else (pending, text.text)
