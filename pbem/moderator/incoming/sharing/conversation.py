"""Which conversation a mail belongs to. A reply stays in its own, and any sign may narrow that."""

import re

from msgspec import structs

from pbem import subjects
from pbem.game.people.bylines import is_out_of_character
from pbem.game.scenes.choosing import scene_with_meter
from pbem.game.scenes.in_play import scene_for
from pbem.mail.addresses import read_addresses
from pbem.mail.message import Zone
from pbem.moderator.incoming.arriving.lineage import known, shared_audience, was_public
from pbem.moderator.incoming.asking import questions
from pbem.moderator.incoming.sharing import private_words
from pbem.moderator.incoming.sharing.secrets import rolls_openly
from pbem.moderator.incoming.stages import FromMember
from pbem.store.model.conversations import TABLE, Audience, Conversation, Thread, in_private
from pbem.store.model.mail import SeenMail, SentMail
from pbem.store.model.people import Person, Role
from pbem.store.model.questions import InDoubt, SendAgain, SendTheRest
from pbem.store.model.scenes import PastScene
from pbem.tags.asides import asides_in
from pbem.tags.calls import GREETS_ALL
from pbem.tags.post import Reading
from pbem.tags.private_signs import PREFIXES, marks_private
from pbem.tags.signatures import own_length
from pbem.tags.signs import Names
from pbem.tags.unclear_signs import name_words
from pbem.tokens import TOKEN

_KEPT = "kept"
_OURS = re.compile(rf"{PREFIXES}PRIVATE \[[^\]]*+\] ?")


def audience_replied_in(mail: FromMember) -> Audience | None:
    """By the mail's route, subject, parent and addressees. None for a fresh mail to the game alone."""
    if decided := mail.incoming.decision.audience:
        return _as_it_is_now(mail, decided)
    if _marked_private(mail) or _is_aside_to_addressees(mail):
        return addressed_audience(mail)
    if mail.shown and not mail.lineage.answered:
        return TABLE
    if mail.author.role is Role.READER:
        return in_private(mail.author)
    parents = _parents_audience(mail)
    if parents is None:
        return _of_fresh_mail_to_members(mail) if addressed(mail) else None
    return _staying_in(mail, _as_it_is_now(mail, parents))


def audience_of_fresh(mail: FromMember, reading: Reading) -> Audience:
    """A player's roll goes to the table, or to the side scene whose meter it names."""
    game, author = mail.hosted.game, mail.author
    if author.is_referee:
        return in_private(author)
    if scene := side_scene_named(mail, reading, game.table_scene.audience):
        return scene
    is_open = author.posts_fresh_mail or any(map(rolls_openly, reading.tags)) or _chats_to_all(mail, reading)
    return TABLE if is_open else in_private(author)


def _chats_to_all(mail: FromMember, reading: Reading) -> bool:
    return is_out_of_character(mail.incoming.mail.subject) and bool(GREETS_ALL.match(reading.prose))


def side_scene_named(mail: FromMember, reading: Reading, audience: Audience) -> Audience | None:
    """Of the side scene whose meter an open roll names, though the mail is not in that scene."""
    game = mail.hosted.game
    if not game.side_scenes:
        return None
    present = game.scenes.get(audience.scene, game.table_scene) if audience.scene else game.table_scene
    orders = (order for order in reading.orders if rolls_openly(order) and not order.block)
    scenes = (scene_with_meter(game, mail.author, present, order.command) for order in orders)
    return next((scene.audience for scene in scenes if scene and scene.audience.scene), None)


def joined(mail: FromMember, audience: Audience) -> Conversation:
    if audience.is_shared:
        return Conversation(audience, thread_for(mail, audience))
    answered = mail.lineage.answered
    return Conversation(
        audience, scene=answered.conversation.scene if answered and answered.conversation else 0
    )


def addressed(mail: FromMember) -> list[Person]:
    """The other members whom its To and Cc name."""
    named = () if mail.shown else (_member_at(mail, each) for each in mail.incoming.mail.recipients)
    return [person for person in named if person and not person.left and person is not mail.author]


def _member_at(mail: FromMember, address: str) -> Person | None:
    return mail.hosted.game.person_at(address) or mail.hosted.owner_of_variant(address)


def _written_to(mail: FromMember) -> list[str]:
    """Its To, without its Cc."""
    return [each.email for each in read_addresses(mail.incoming.mail.headers.get("to", ()))]


def stranger_addressed(mail: FromMember) -> str:
    """Whom a mail is written to, if the game has only a copy. It may be a member's other address."""
    to, owns = _written_to(mail), mail.hosted.mailbox.owns
    if any(map(owns, to)) or not any(map(owns, mail.incoming.mail.recipients)):
        return ""
    return next((address for address in to if not _member_at(mail, address)), "")


def addressed_audience(mail: FromMember) -> Audience:
    return in_private(mail.author, *addressed(mail))


def names_for(mail: FromMember) -> Names:
    game, author = mail.hosted.game, mail.author
    referees = () if author.is_referee else (each.name for each in game.referees)
    players = name_words(each.name for each in game.players)
    characters = name_words(each.name for each in game.party)
    own = names_of(mail, [author])
    return Names(name_words(referees), players | characters, author.is_referee, own, players - characters)


def names_of(mail: FromMember, people: list[Person]) -> frozenset[str]:
    characters = [each.name for person in people for each in mail.hosted.game.characters_of(person.id)]
    return name_words([*(each.name for each in people), *characters])


def _is_aside_to_addressees(mail: FromMember) -> bool:
    """All of it is a quiet word with players whom its To or Cc names."""
    if mail.text.marks or not (people := addressed(mail)):
        return False
    text = mail.text.text[: own_length(mail.text.text, mail.author.name)].strip()
    whom = [each.whom for each in asides_in(text, names_for(mail)) if each.end - each.start == len(text)]
    named = name_words(whom[0] if whom else ())
    return bool(named) and named <= names_of(mail, people)


def all_have_it(mail: FromMember, audience: Audience) -> bool:
    """Whether its To and Cc name each player of a conversation that is no scene's."""
    is_own = not (audience.is_table or audience.scene)
    return is_own and addressed_audience(mail).covers(audience)


def note_kept(mail: FromMember) -> None:
    """Its addressees have it whole. If it is fresh or confides in them, their replies stay among them."""
    if (people := addressed(mail)) and (not mail.lineage.parent or _confides_in(mail, people)):
        among = Conversation(addressed_audience(mail))
        mail.hosted.store.add(SeenMail(f"{_KEPT} {mail.incoming.id}", conversation=among))


def _confides_in(mail: FromMember, people: list[Person]) -> bool:
    told = name_words(name for each in asides_in(mail.text.text, names_for(mail)) for name in each.whom)
    return not told.isdisjoint(names_of(mail, people))


def _of_kept_parent(mail: FromMember) -> Audience | None:
    parents = mail.incoming.mail.references[-1:] if addressed(mail) else ()
    found = (mail.hosted.store.find(f"seen {_KEPT} {each}", SeenMail) for each in parents)
    return next((each.conversation.audience for each in found if each and each.conversation), None)


def _of_fresh_mail_to_members(mail: FromMember) -> Audience:
    audience = addressed_audience(mail)
    return TABLE if audience.is_shared and all(map(audience.includes, mail.hosted.game.members)) else audience


def _parents_audience(mail: FromMember) -> Audience | None:
    parent, answered = mail.lineage.parent, mail.lineage.answered
    if kept := _of_kept_parent(mail):
        return kept
    if isinstance(parent, SeenMail) and parent.conversation:
        return parent.conversation.audience
    nearest = answered or parent
    if nearest is None:
        quoted = " ".join(each.text for each in mail.stretches if each.zone is not Zone.NEW)
        return private_words.audience_of(mail.hosted, quoted, mail.author)
    return nearest.conversation.audience if nearest.conversation else None


def _as_it_is_now(mail: FromMember, audience: Audience) -> Audience:
    """A scene's conversation has its present members. Once the scene is over, its last ones go on talking."""
    if not audience.scene:
        return audience
    if scene := mail.hosted.game.scenes.get(audience.scene):
        return scene.audience
    past = mail.hosted.store.find(f"scene {audience.scene}", PastScene)
    return structs.replace(past.scene.audience if past else audience, scene=0)


def _staying_in(mail: FromMember, audience: Audience) -> Audience:
    if not audience.includes(mail.author):
        return addressed_audience(mail)
    if audience.is_shared or isinstance(mail.lineage.parent, SeenMail):
        return audience
    return in_private(mail.author)  # it answers a mail that we wrote to its author alone


def leaves_someone_out(mail: FromMember, audience: Audience) -> bool:
    """Whether a reply names some of its conversation's players and not others, as if to whisper.

    Answering all, and adding a Cc to a mail for the game, are no such sign.
    """
    others, parent = addressed(mail), mail.lineage.parent
    named = in_private(mail.author, *others)
    players = (person for person in mail.hosted.game.players if audience.includes(person))
    if not others or all(map(named.includes, players)):
        return False
    before = parent.addressed if isinstance(parent, SeenMail) else ()
    if before and {mail.author.id, *(person.id for person in others)}.issuperset(before):
        return False
    return not all(map(mail.hosted.mailbox.owns, _written_to(mail)))


def _marked_private(mail: FromMember) -> bool:
    origin, subject, lineage = mail.incoming.origin, mail.incoming.mail.subject, mail.lineage
    if origin and (origin.private or origin.forum):  # a topic's title is none of the sender's doing
        return origin.private
    if _OURS.match(subject):  # nor is our own mark, and the mail that bore it says where a reply goes
        return not lineage.parent or (was_public(lineage.parent) and not lineage.answered)
    return marks_private(own_subject(mail))


def own_subject(mail: FromMember) -> str:
    """With an ellipsis for the game's title and the thread's subject, which are not the sender's words."""
    subject = mail.incoming.mail.subject
    thread = subjects.bare(mail.hosted.game.table_scene.thread.subject) * was_public(mail.lineage.parent)
    if _OURS.match(subject):
        return ""
    for inherited in filter(None, (thread, mail.hosted.settings.title)):
        subject = subject.replace(inherited, "…")
    return subject


def thread_for(mail: FromMember, audience: Audience) -> Thread:
    """Where this mail's words and results go. No key goes with them, not even another game's."""
    if (rest := questions.asked(mail.hosted.store, mail.lineage.answered, SendTheRest)) and (
        rest.topic.conversation.audience == audience
    ):
        return rest.topic.conversation.thread
    if corrected := questions.asked(mail.hosted.store, mail.lineage.answered, SendAgain):
        return corrected.topic.thread
    scene = scene_for(mail.hosted.game, audience)
    if scene.audience == audience and questions.asked(mail.hosted.store, mail.lineage.answered, InDoubt):
        return scene.thread
    origin = mail.incoming.origin
    references = tuple(
        each
        for each in mail.chain
        if all(_may_be_shown(mail, token, audience) for token in TOKEN.findall(each))
    )
    return Thread(_subject_for(mail, audience), references, origin.reply_to if origin else "")


def _may_be_shown(mail: FromMember, token: str, audience: Audience) -> bool:
    sent = known(mail.hosted, token)
    shared = shared_audience(sent) if isinstance(sent, SentMail) and sent.to is None else None
    return shared is not None and (shared.is_table or not audience.is_table)


def _is_retitled(subject: str) -> bool:
    answers = subjects.is_reply(subject) or subjects.is_forward(subject)
    return not (answers or _OURS.match(subject) or TOKEN.search(subject))


def title_of_post(mail: FromMember) -> str:
    """The subject that a referee gave the mail which holds their post block, if it is fit to publish."""
    subject = mail.incoming.mail.subject
    if not _is_retitled(subject):
        corrected = questions.asked(mail.hosted.store, mail.lineage.answered, SendAgain)
        subject = corrected.topic.thread.subject if corrected else ""
    return subject[:200] if _is_retitled(subject) and not marks_private(subject) else ""


def _subject_for(mail: FromMember, audience: Audience) -> str:
    subject = mail.incoming.mail.subject
    if TOKEN.search(subject) or (mail.lineage.answered and not _is_retitled(subject)):
        return ""
    if audience.is_table:
        return "" if _OURS.match(subject) else subject[:200]
    return subjects.bare(_OURS.sub("", subject, count=1))[:200]
