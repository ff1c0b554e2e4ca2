"""For pbem try: what is read of a mail's way through a list or forum, whatever then becomes of it."""

from pbem.mail import forums, topics
from pbem.mail.addresses import domain_of
from pbem.mail.gateways import origin
from pbem.mail.lists import list_id, posting_address
from pbem.mail.message import Mail, Origin
from pbem.mail.proof import KeyLookup, Signature, signature
from pbem.mail.recognising import recognise
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.incoming.arriving.lineage import lineage_of
from pbem.settings.schema import Gateway
from pbem.store.model.people import Person

Report = dict[str, str]

_SIGNATURES = {
    Signature.VALID: "signed by {}",
    Signature.BROKEN: "none: the signature of {} fails, or covers too little",
    Signature.UNCHECKED: "unknown: DNS did not give the key of {}",
    Signature.NONE: "none: not signed by {}",
}


def report(games: list[HostedGame], mail: Mail, lookup: KeyLookup) -> Report:
    hosted = max(games, key=lambda each: _fit(each, mail))
    gateway = hosted.gateway
    if gateway and (found := origin(mail, gateway) or _from_elsewhere_on_forum(mail, gateway)):
        author = hosted.author(found.email, found)
        return {
            "gateway": f"{gateway.kind} at {gateway.domain or gateway.address}, of {hosted.name}",
            "author": _author(found.forum or found.email, author, gateway.habits.forum),
            **({"topic": _topic(mail, gateway, found)} if gateway.habits.forum else {}),
            "reply address": _reply_address(gateway, found),
            "proof": _proof(hosted, mail, author, gateway.domain or domain_of(found.email), lookup),
        }
    author = hosted.author(mail.sender.email)
    return {
        "gateway": _no_gateway(mail, gateway),
        "author": _author(mail.sender.email, author, on_forum=False),
        "proof": _proof(hosted, mail, author, domain_of(mail.sender.email), lookup),
    }


def _fit(hosted: HostedGame, mail: Mail) -> tuple[bool, ...]:
    gateway = hosted.gateway
    found = origin(mail, gateway) if gateway else None
    return (
        bool(found),
        bool(gateway and forums.from_forum(mail, gateway)),
        bool(hosted.author(found.email if found else mail.sender.email, found)),
        bool(gateway),
    )


def _from_elsewhere_on_forum(mail: Mail, gateway: Gateway) -> Origin | None:
    is_post = forums.from_forum(mail, gateway) and topics.is_notice(mail, gateway)
    return forums.read_origin(mail, gateway, private=False) if is_post else None


def _no_gateway(mail: Mail, gateway: Gateway | None) -> str:
    if not (seen := recognise(mail)):
        return "none: direct mail"
    shown = seen.get("domain") or list_id(mail) or posting_address(mail)
    own = (
        f"the game's is {gateway.kind} at {gateway.domain or gateway.list_id}"
        if gateway
        else "no game has one"
    )
    return f"none: this looks like {seen['kind']} at {shown}, but {own}; `pbem init --from` writes one"


def _author(name: str, person: Person | None, on_forum: bool) -> str:
    if person:
        return f"{name}, who is {person.name} ({'has left' if person.left else person.role})"
    if not name:
        return "none: the mail does not name one"
    return f"{name}, who is not on the roster" + (f'; a member needs forum = "{name}"' if on_forum else "")


def _topic(mail: Mail, gateway: Gateway, found: Origin) -> str:
    if found.private:
        return "none: a private message"
    shown, title = topics.topic_shown(mail, gateway), topics.title(mail)
    named = f'"{title}"' if shown in ("", title) else f'{shown}, "{title}"'
    if topics.own_topic(mail, gateway) is not None:
        return named
    return f"{named}, which is not the game's ({', '.join(gateway.topics)})"


def _reply_address(gateway: Gateway, found: Origin) -> str:
    if found.private:
        return "none: a private message is answered by direct mail"
    if not found.reply_to:
        return f"none on {gateway.domain}, so results go by direct mail; is reply by mail on?"
    return found.reply_to + (", with a key that works once" if gateway.habits.key_works_once else "")


def _proof(hosted: HostedGame, mail: Mail, author: Person | None, domain: str, lookup: KeyLookup) -> str:
    key = lineage_of(hosted, mail, (), author).answered
    if key and not key.retired:
        return "it answers a private mail of ours, with its key"
    ours = [hosted.mailbox.address, *([hosted.gateway.address] if hosted.gateway else [])]
    found = signature(mail, domain, ours, lookup)
    said = _SIGNATURES[found].format(domain or "its sender")
    if found is Signature.VALID or not author:
        return said
    return said + (
        "; a referee's tags need proof" if author.is_referee else "; a player's post may do without"
    )
