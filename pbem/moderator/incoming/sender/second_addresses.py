"""Mail from an address that the game does not know, but that seems to be a member's."""

from pbem.game.people import naming
from pbem.game.views.players import remark
from pbem.moderator.incoming.asking import questions
from pbem.moderator.incoming.asking.replies import Reply, read_answer
from pbem.moderator.incoming.sender import confirming
from pbem.moderator.incoming.stages import Weighed, WithText
from pbem.moderator.outcomes import Asked, Ended, Outcome
from pbem.moderator.outgoing import private
from pbem.store.model.game import Game
from pbem.store.model.mail import SentMail
from pbem.store.model.people import Person
from pbem.store.model.questions import Answer, Answered, PersonNamed, Question, WhoseAddress, Yes
from pbem.tags.names import fold

MOST_ADDRESSES, MOST_MAILS = 10, 10  # that wait at one time, and from each


def ask_whose(mail: WithText) -> Asked | None:
    """The likely owner's own address is asked once, or else the referee. The sender is told nothing."""
    hosted, incoming, game = mail.hosted, mail.incoming, mail.hosted.game
    address, likely = incoming.sender, _likely_owner(mail)
    if not _may_be_a_members(mail, likely):
        return None
    waiting, id = game.unclaimed.setdefault(address, []), f"address {incoming.id}"
    if id in waiting:
        return Asked.WHOSE_ADDRESS
    topic = WhoseAddress(*confirming.keep(mail), address, likely.id if likely else None)
    waiting.append(id)
    if len(waiting) > 1:
        hosted.store.add(Question(id, topic))
        return Asked.WHOSE_ADDRESS
    asked = likely or game.referee
    sent = private.new_mail(hosted, id, asked, incoming.now)
    questions.ask(hosted.store, sent, id, topic)
    facts = {"address": address, **confirming.shown(mail)}
    names = [person.name for person in game.members]
    question = (
        remark("is_address_yours", **facts) if likely else remark("whose_address", names=names, **facts)
    )
    private.write(hosted, asked, sent, [question])
    return Asked.WHOSE_ADDRESS


def _may_be_a_members(mail: WithText, likely: Person | None) -> bool:
    hosted, address = mail.hosted, mail.incoming.sender
    if not address or hosted.author(address, mail.incoming.origin) or mail.unreadable:
        return False
    if not (likely or _answers_the_game(mail)) or any(mark.verb == "join" for mark in mail.text.marks):
        return False
    return _has_room(hosted.game, address) and not hosted.was_handled(f"disowned {address}")


def _answers_the_game(mail: WithText) -> bool:
    """On a list, people who only read answer too, so there it takes a tag."""
    return bool(mail.lineage.parent and (mail.text.marks or not mail.shown))


def _has_room(game: Game, address: str) -> bool:
    waiting = game.unclaimed
    return len(waiting[address]) < MOST_MAILS if address in waiting else len(waiting) < MOST_ADDRESSES


def _likely_owner(mail: WithText) -> Person | None:
    game, parent = mail.hosted.game, mail.lineage.parent
    if owner := mail.hosted.owner_of_variant(mail.incoming.sender):
        return owner
    written_to = parent.to if isinstance(parent, SentMail) else None
    name = fold(mail.incoming.mail.sender.name)
    fitting = [
        each
        for each in game.members
        if each.id == written_to or (parent and name and fold(each.name) == name)
    ]
    return fitting[0] if len(fitting) == 1 else None


def answers_whose(mail: Weighed) -> Outcome | None:
    hosted, game = mail.hosted, mail.hosted.game
    if mail.incoming.confirmed:
        return None
    pending = questions.asked(hosted.store, mail.lineage.answered, WhoseAddress)
    if not pending or pending.topic.address not in game.unclaimed:
        return None
    if not (answer := read_answer(pending.topic, Reply(mail.text.text, people=naming.ids_by_name(game)))):
        choices = ["yes"] if pending.topic.likely else [person.name for person in game.members]
        return confirming.ask_again(mail, pending.id, choices)
    hosted.store.add(Answered(pending.id, answer))
    return _settle(mail, pending.topic.address, answer)


def _settle(mail: Weighed, address: str, answer: Answer) -> Outcome | None:
    """One answer serves for all the mail that waits from that address."""
    hosted, game = mail.hosted, mail.hosted.game
    kept = [hosted.store.find(f"question {id}", Question) for id in game.unclaimed.pop(address)]
    if not isinstance(answer, Yes | PersonNamed):
        hosted.first_time(f"disowned {address}")
        return confirming.unless_it_has_new_tags(mail, Ended.DISOWNED)
    _learn(game, game.people[answer.id] if isinstance(answer, PersonNamed) else mail.author, address)
    topics = (each.topic for each in kept if each and isinstance(each.topic, WhoseAddress))
    return confirming.release(mail, [(topic.mail, topic.arrived) for topic in topics])


def _learn(game: Game, owner: Person, address: str) -> None:
    if not game.person_at(address):
        owner.learnt += (address,)
        owner.addresses.append(address)
