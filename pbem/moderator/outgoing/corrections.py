"""Sending a post back to its author, with the causes and the tags to copy."""

from collections.abc import Collection

from msgspec import structs

from pbem.game.play import terms_as_ruled
from pbem.game.rulings.requests import open_rulings
from pbem.game.views.players import Correction, View, remark
from pbem.moderator.incoming.asking import held_actions, kept_post, listed_names, questions
from pbem.moderator.incoming.asking.mends import agreed_answer, offered_answer
from pbem.moderator.incoming.content import repeats
from pbem.moderator.incoming.referee.listeners import listeners
from pbem.moderator.incoming.referee.which_ruling import numbered, write_answers
from pbem.moderator.incoming.sharing.conversation import thread_for
from pbem.moderator.incoming.sharing.secrets import is_secret
from pbem.moderator.incoming.stages import FromMember, ReadPost
from pbem.moderator.outcomes import Refused
from pbem.moderator.outgoing import private
from pbem.store.model.actions import Number
from pbem.store.model.conversations import TABLE, Audience, Conversation
from pbem.store.model.mail import SentMail
from pbem.store.model.posts import Post
from pbem.store.model.questions import DidYouSend, InDoubt, SendAgain
from pbem.tags import commands as c
from pbem.tags.post import Reading
from pbem.tags.read.answers import AnswerCommand
from pbem.tags.sentences import SENTENCE_OR_PARAGRAPH_END

_CAUSES = 10
_NOTHING = SendAgain()
_LEAD = 20  # words


def invite_resend(
    mail: FromMember, sent: SentMail, audience: Audience | None, kept: SendAgain = _NOTHING
) -> None:
    """A reply to `sent` goes where this mail would have gone."""
    sent.conversation = Conversation(audience) if audience else None
    questions.ask(
        mail.hosted.store,
        sent,
        sent.token,
        structs.replace(kept, thread=thread_for(mail, audience or TABLE)),
    )


def stand_in_for(
    mail: FromMember, sent: SentMail, audience: Audience | None, kept: SendAgain = _NOTHING
) -> None:
    """A reply to `sent` takes this mail's place, and so answers whatever it answered."""
    invite_resend(mail, sent, audience, kept)
    if not (answered := mail.lineage.answered):
        return
    sent.about, sent.listed = answered.about, answered.listed
    if (
        audience
        and answered.conversation
        and not (audience.is_shared or answered.conversation.audience.is_shared)
    ):
        sent.conversation = answered.conversation
    if unconfirmed := questions.asked(mail.hosted.store, answered, DidYouSend):
        sent.questions += (unconfirmed.id,)


def send_back(
    post: ReadPost, tries: list[ReadPost], choices: dict[str, ReadPost], useless: Collection[str] = ()
) -> Refused:
    """The last of `tries` is the post as likely meant, and `choices` what "yes" and "no" would play."""
    mail, reading, incoming = post.mail, post.reading, post.mail.incoming
    repeats.remember(post, acted=False)
    kept = kept_post.to_keep(post)
    # A mail that was mended can be sent back again, if the game has moved on since the offer.
    # Once it is played, its own id names the mail that answers it, so an offer needs another.
    named = listed_names.decisions(tries)
    stages = (*["mended"] * len(incoming.decision.mends), *["offer"] * bool(choices or named))
    cause = " ".join((incoming.id, *stages))
    sent = private.new_mail(mail.hosted, cause, mail.author, incoming.now)
    again = _to_send_again(post, kept, listed_names.keep(mail, named, sent.token))
    stand_in_for(mail, sent, post.replies_in, again)
    if choices:
        decisions = {word: each.mail.incoming.decision for word, each in choices.items()}
        offer = InDoubt(
            mail.hosted.store.files.keep(incoming.mail.raw), incoming.arrived, decisions, is_offer=True
        )
        questions.ask(mail.hosted.store, sent, f"{sent.token} offer", offer)
    views = [_correction(post, tries, choices, useless, kept_post.has_words(kept)), *_warnings(post)]
    views += [remark("offer_dropped", has_another="yes" in choices)] * _follows_offered_ruling(mail)
    views += [remark("name_will_do")] * bool(again.names_in and "yes" not in choices)
    if mail.author.is_referee and mail.hosted.game.rulings and not post.spoken:
        views.append(waiting := open_rulings(mail.hosted.update(incoming.now)))
        sent.listed = tuple(Number(each.id) for each in waiting.requests)
    private.write(mail.hosted, mail.author, sent, [*views, *held_actions.keep_round_open(tries[-1])])
    return Refused(tuple(each.mistake.phrase for each in reading.faulty))


def _follows_offered_ruling(mail: FromMember) -> bool:
    offer = questions.asked(mail.hosted.store, mail.lineage.answered, InDoubt)
    return bool(offer and offered_answer(offer.topic))


def _to_send_again(post: ReadPost, kept: Post, names_in: str) -> SendAgain:
    """A bare yes or no that is sent back leaves all as the earlier correction kept it."""
    mail, reading = post.mail, post.reading
    earlier = questions.asked(mail.hosted.store, mail.lineage.answered, SendAgain)
    if earlier and not mail.text.marks and reading.post == earlier.topic.post:
        return earlier.topic
    sound = (kept_post.to_copy(tag, reading.blocks_sound) * isinstance(tag, c.Order) for tag in reading.tags)
    verbs = dict.fromkeys(mark.verb for mark in mail.text.marks if not kept_post.only_asks(mark))
    return SendAgain(post=kept, tags=tuple(sound), verbs=tuple(verbs), names_in=names_in)


def _is_secretive(reading: Reading) -> bool:
    """Words beside a refused [private], [tell] or "secret" may have been meant for the referee alone."""
    return (
        bool(reading.private or reading.posted_to)
        or not reading.blocks_sound
        or any(map(is_secret, reading.tags))
    )


def _correction(
    post: ReadPost, tries: list[ReadPost], choices: dict[str, ReadPost], useless: Collection[str], kept: bool
) -> Correction:
    mended = tries[-1]
    faulty = {(each.tag, each.mistake.phrase): each for tried in tries for each in tried.reading.faulty}
    typed = _as_typed(post.mail)
    causes = tuple(
        (typed.get(each.tag, each.tag), remark(each.mistake.phrase, **each.mistake.facts))
        for each in faulty.values()
    )
    copies = (kept_post.to_copy(tag, post.reading.blocks_sound) for tag in mended.reading.tags)
    answer = agreed_answer(mended.mail.incoming.decision).splitlines() if "yes" in choices else ()
    tags = (*(copy for copy in copies if copy and copy not in useless), *filter(None, answer))
    otherwise = _other_reading(choices["no"]) if "no" in choices else ()
    return Correction(
        causes[:_CAUSES],
        tags,
        post.public,
        kept,
        "yes" in choices,
        otherwise,
        "no" in choices,
        post.mail.shown,
        _terms_as_ruled(mended) if "yes" in choices else (),
        _readers_of_notes(mended) if answer else (),
    )


def _other_reading(post: ReadPost) -> tuple[str, ...]:
    """Plain words are written out, since their writer may not know how they are read."""
    mends = dict(post.mail.incoming.decision.mends[-1])
    answers = numbered(each for each in post.reading.orders if not each.tag) if "" in mends else []
    if answers:
        mends[""] = write_answers(post.mail.hosted.game, _by_name(post, answers), post.vocabulary)
    return tuple(line for each in mends.values() for line in each.splitlines() if line)


def _by_name(
    post: ReadPost, answers: list[tuple[Number, AnswerCommand]]
) -> list[tuple[Number, AnswerCommand]]:
    def named(command: AnswerCommand) -> AnswerCommand:
        person = isinstance(command, c.Tell) and post.mail.hosted.game.person_at(command.whom)
        return structs.replace(command, whom=person.name) if person else command

    return [(id, named(command)) for id, command in answers]


def _readers_of_notes(post: ReadPost) -> tuple[tuple[str, str], ...]:
    """A number alone does not show a hurried referee that words would reach the wrong player."""
    answers = numbered(each for each in post.reading.orders if not each.tag)
    noted = ((id, each) for id, each in answers if isinstance(each, c.Rule) and each.words)
    people = post.mail.hosted.game.people
    return tuple((id, people[reader].name) for id, rule in noted for reader in listeners(post, rule))


def _terms_as_ruled(post: ReadPost) -> tuple[tuple[str, str, bool], ...]:
    hosted, now = post.mail.hosted, post.mail.incoming.now
    return tuple(terms_as_ruled(hosted.game, hosted.context, now, post.posting, post.reading.orders))


def _as_typed(mail: FromMember) -> dict[str, str]:
    """A misspelt tag's mark holds it mended, which would not show what is wrong."""
    text = mail.text.text
    # One that takes no words out of the post stands for those before it.
    typed = {
        each.tag: " ".join(text[each.start : each.end].split() or _lead(text[: each.end]))[:200]
        for each in mail.text.marks
        if each.flaw
    }
    return {tag: words if words.startswith("[") else f'"{words}"' for tag, words in typed.items()}


def _lead(text: str) -> list[str]:
    """The words of its last sentence."""
    said = SENTENCE_OR_PARAGRAPH_END.split(text[-500:].rstrip())[-1].split()
    return said if len(said) <= _LEAD else ["…", *said[-_LEAD:]]


def _warnings(post: ReadPost) -> list[View]:
    secretive = _is_secretive(post.reading)
    if post.mail.shown and (secretive or not post.public):
        return [remark("was_public")]
    replies_in_private = post.replies_in and not post.replies_in.is_shared
    return (
        [remark("stays_private")]
        if replies_in_private and not (secretive or post.mail.author.is_referee)
        else []
    )
