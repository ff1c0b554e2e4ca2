"""One declaration, one roll: which of a mail's tags the game has met before."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import structs

from pbem import limits
from pbem.mail.files import read_files
from pbem.mail.message import Zone
from pbem.moderator.incoming.asking import questions
from pbem.moderator.incoming.content.new_text import print_of
from pbem.moderator.incoming.sharing import conversation
from pbem.moderator.incoming.stages import FromMember, ReadPost, Repeats
from pbem.moderator.outgoing.fingerprints import tags_alone, whole_surroundings
from pbem.store.model.conversations import Conversation
from pbem.store.model.mail import Passages, SeenMail
from pbem.store.model.questions import SendAgain
from pbem.systems.reading import scanner
from pbem.tags.passages import REACH, Surroundings, fingerprint
from pbem.tags.scan import Mark
from pbem.tags.signatures import without_signature
from pbem.tags.skimming import words
from pbem.tags.verbs import BLOCKS, VERBS

RESEND_SECONDS = 3600


def sift(mail: FromMember) -> Repeats:
    text, answered = mail.text, mail.lineage.answered
    parent = answered.token if answered else "".join(mail.incoming.mail.references[-1:])
    whole = fingerprint("post", mail.author.address, parent, text.unspaced, *_files(mail))
    earlier = _lately(mail, whole)
    echoed = earlier is not None and earlier.gateway != bool(mail.incoming.origin)
    new, repeated, is_asked_for = {}, [], _is_sent_as_asked(mail)
    for n, (mark, around, copy) in enumerate(_declarations(text.text, text.marks)):
        place = fingerprint(whole, str(n))
        is_quoted = not (is_asked_for and mark.verb in BLOCKS) and _is_quoted(mail, mark, around)
        if is_quoted or (earlier and _is_resent(mail, mark, place, echoed)):
            repeated.append(copy)
        else:
            new[mark] = (place, *(around.passages() or (around.opening,)))
    return Repeats(whole, new, repeated, _buried(mail), earlier is not None, echoed)


def _is_sent_as_asked(mail: FromMember) -> bool:
    """Alone, in reply to our request for it. Even so, a block stands among the words that it had before."""
    text = mail.text
    asked = text.marks and questions.asked(mail.hosted.store, mail.lineage.answered, SendAgain)
    return bool(asked) and words(tags_alone(text.text, text.marks)) == words(without_signature(text.text))


def _files(mail: FromMember) -> list[str]:
    """The same words with another file are another post. But a list may strip files."""
    return [] if mail.shown or mail.text.marks else [each.print for each in read_files(mail.incoming.mail)]


def remember(post: ReadPost, acted: bool) -> None:
    """If nothing was `acted` on, its author may send it again."""
    mail, repeats = post.mail, post.repeats
    store, author, incoming = mail.hosted.store, mail.author.id, mail.incoming
    named = tuple(person.id for person in conversation.addressed(mail))
    joined = Conversation(post.conversation.audience)
    store.add(
        SeenMail(
            incoming.id,
            author,
            print_of(mail.text.marks),
            joined,
            incoming.arrived,
            named and (author, *named),
            mail.words,
        )
    )
    prints = (repeats.whole, *(each for passages in repeats.new.values() for each in passages))
    store.add(Passages(prints, author, incoming.arrived, open=not acted, gateway=bool(incoming.origin)))
    if buried := tuple(each for passages in repeats.buried.values() for each in passages):
        store.add(Passages(buried, author, incoming.arrived, open=True))


def _declarations(text: str, marks: Sequence[Mark]) -> Iterator[tuple[Mark, Surroundings, str]]:
    """Each with the form in which to send it again, in which a private one stays private."""
    private = False
    for mark, around in zip(marks, whole_surroundings(text, marks), strict=True):
        if mark.verb.lstrip("/") == "private":
            private = mark.verb == "private"
        elif not mark.verb.startswith("/"):
            copy = f"{mark.tag} … [/{mark.verb}]" if mark.verb in BLOCKS else mark.tag
            yield mark, around, f"[private]{copy}[/private]" if private else copy


def _known(mail: FromMember, prints: Iterable[str]) -> Iterator[tuple[str, Passages]]:
    return ((each, known) for each in prints if (known := mail.hosted.store.find(each, Passages)))


def _lately(mail: FromMember, key: str) -> Passages | None:
    known = mail.hosted.store.find(key, Passages)
    recent = known and not known.open and abs(mail.incoming.arrived - known.at) < RESEND_SECONDS
    return known if recent else None


def _is_resent(mail: FromMember, mark: Mark, place: str, echoed: bool) -> bool:
    return (echoed or mark.verb not in VERBS or not VERBS[mark.verb].repeatable) and _lately(
        mail, place
    ) is not None


def _is_quoted(mail: FromMember, mark: Mark, around: Surroundings) -> bool:
    return _among_known_words(mail, mark, around) or _lost_its_quote_mark(mail, mark, around)


def _among_known_words(mail: FromMember, mark: Mark, around: Surroundings) -> bool:
    """Words after a tag may be only a signature: the author's own, or one that two mail programs share."""
    for each, known in _known(mail, around.passages()):
        if known.author is None:
            return True
        if known.author != mail.author.id:
            following = without_signature(mail.text.text[mark.end : mark.end + REACH])
            if each in around.passages(len(words(following))):
                return True
        elif each in around.passages(around.in_paragraph) and not (
            known.open or _is_meant_again(mail, known) or _moves_into_the_open(mail, each)
        ):
            return True
    return False


def _moves_into_the_open(mail: FromMember, passage: str) -> bool:
    """A round's action that waits in private is replaced by the same post in the scene's thread."""
    update = mail.hosted.update(0)
    turns = {id for scene in update.game.scenes.values() for id in scene.turns.values()}
    unseen = (each for each in update.game.waiting if not each.declaration.audience.is_shared)
    is_its = any(each.id in turns and passage in update.source(each).passages for each in unseen)
    return bool(is_its and (audience := conversation.audience_replied_in(mail)) and audience.is_shared)


def _is_meant_again(mail: FromMember, known: Passages) -> bool:
    """The words are those of the sender's last roll, and they have said that this is a second one."""
    last = mail.incoming.decision.is_new and mail.hosted.state.sender(mail.author.address).last_post
    return bool(last and last.arrived == known.at)


def _lost_its_quote_mark(mail: FromMember, mark: Mark, around: Surroundings) -> bool:
    """Rewrapping a quote can leave the line with the tag unmarked."""
    run_on = structs.replace(mail.text.with_quotes.get(mark, around), tag=around.tag)
    if run_on == around:
        return False
    return any(
        not known.to_copy and not (known.open and known.author == mail.author.id)
        for _, known in _known(mail, set(run_on.passages()).difference(around.passages()))
    )


def _buried(mail: FromMember) -> dict[str, tuple[str, ...]]:
    """In a mail with no new text at all, something below the header must have been meant as new."""
    buried: dict[str, tuple[str, ...]] = {}
    has_words = bool(mail.text.text.strip())
    for stretch in mail.stretches:
        if stretch.zone is not Zone.UNMARKED or len(buried) > limits.TAGS:
            continue
        for _, around, copy in _declarations(stretch.text, scanner().scan(stretch.text)):
            prints = (*around.passages(), around.opening)
            met = _known(mail, prints if has_words else prints[:-1])
            if not any(has_words or not known.open for _, known in met):
                buried[copy] = prints
    return buried
