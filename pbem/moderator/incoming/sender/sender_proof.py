"""Whether a mail is from whom it says. A From header proves nothing."""

from hashlib import sha256

from msgspec import structs

from pbem.game.views.players import remark
from pbem.mail.addresses import domain_of
from pbem.mail.headers import body_start
from pbem.mail.proof import DNS_PATIENCE, Signature, is_junk, signature
from pbem.moderator.incoming.sender.evidence import Evidence
from pbem.moderator.incoming.stages import FromMember, Proven, Unproven, Weighed, WithText
from pbem.moderator.outcomes import Deferred
from pbem.moderator.outgoing import private
from pbem.settings.schema import Gateway
from pbem.store.model.mail import SentMail, SignedContent
from pbem.store.model.senders import Sender
from pbem.store.model.troubles import Cause
from pbem.tags.passages import fingerprint

DIRECT = "direct"


def retire_exposed_keys(mail: WithText) -> None:
    """A key that anyone but its owner has seen proves nothing from then on."""
    hosted, incoming = mail.hosted, mail.incoming
    author = hosted.author(incoming.sender, incoming.origin)
    others = [key for key in mail.lineage.keys if not author or key.to != author.id]
    for key in mail.lineage.keys if mail.went_to_others else others:
        if not key.retired:
            hosted.store.add(structs.replace(key, retired=True))
    _warn_referee(mail, [key for key in others if not key.retired])


def _warn_referee(mail: WithText, exposed: list[SentMail]) -> None:
    hosted, incoming, referee = mail.hosted, mail.incoming, mail.hosted.game.referee
    if key := next((key for key in exposed if key.to == referee.id), None):
        sent = private.new_mail(hosted, f"key {incoming.id} {key.token}", referee, incoming.now)
        sent.about = key.about
        private.write(hosted, referee, sent, [remark("key_retired", sender=incoming.sender)])


def weigh(mail: FromMember) -> Weighed | Deferred:
    incoming = mail.incoming
    if incoming.confirmed or incoming.answered or _holds_key(mail):
        return Weighed(**structs.asdict(mail), proof=Proven())
    proof = _proof(mail, evidence := Evidence(mail))
    if isinstance(proof, Unproven) and evidence.unchecked:
        return Deferred(incoming.now + DNS_PATIENCE, Cause("no_dns"))
    return Weighed(**structs.asdict(mail), proof=proof)


def _proof(mail: FromMember, evidence: Evidence) -> Proven | Unproven:
    sender = mail.hosted.state.sender(mail.address)
    gateway = mail.hosted.settings.gateway if mail.incoming.origin else None
    forum = gateway.domain if gateway else ""
    if _is_signed(mail, evidence, forum or domain_of(mail.address)) or evidence.sent_straight_to_us:
        sender.signed |= not forum
        sender.signed_by_forum |= bool(forum)
        return Proven()
    return _by_tenant(mail, evidence, sender) or _unsigned(mail, sender, gateway)


def _by_tenant(mail: FromMember, evidence: Evidence, sender: Sender) -> Proven | Unproven | None:
    """Nothing ties such a signer to the address, until its owner has once confirmed a mail that it signed."""
    for tenant in evidence.tenants:
        if _is_signed(mail, evidence, domain_of(mail.address), tenant):
            if tenant in sender.routes:
                sender.signed = True
                return Proven()
            if mail.author.is_referee or sender.signed or is_junk(mail.incoming.mail):
                return Unproven(tenant)
    return None


def _unsigned(mail: FromMember, sender: Sender, gateway: Gateway | None) -> Proven | Unproven:
    doubted = mail.author.is_referee or is_junk(mail.incoming.mail)
    return Unproven() if doubted else _unsigned_player(mail, sender, gateway)


def _unsigned_player(mail: FromMember, sender: Sender, gateway: Gateway | None) -> Proven | Unproven:
    """Until their mail has come signed, the roster is all that there is to go by."""
    if not (sender.signed or sender.signed_by_forum):
        return _presumed(mail)
    route = _route_that_breaks_signatures(mail, sender, gateway)
    return _presumed(mail) if route in sender.routes else Unproven(route)


def _presumed(mail: FromMember) -> Proven | Unproven:
    """Anyone could have written it, so it may do nothing that its supposed author could not put right."""
    return Unproven() if any(mark.verb == "leave" for mark in mail.text.marks) else Proven(presumed=True)


def _route_that_breaks_signatures(mail: FromMember, sender: Sender, gateway: Gateway | None) -> str:
    if not gateway:
        return "" if sender.signed else DIRECT
    if gateway.domain:
        return "" if sender.signed_by_forum else gateway.domain
    # Trust in a list that signs does not pass to mail that only wears its headers.
    by_list = signature(mail.incoming.mail, domain_of(gateway.address), [gateway.address], mail.site.lookup)
    return gateway.list_id + ", signed" * (by_list is Signature.VALID)


def _holds_key(mail: FromMember) -> bool:
    """This mail may have retired it. A shared mail's key still proves the reply that showed it."""
    own = (key for key in mail.lineage.keys if key.to == mail.author.id)
    present = (key if key.is_copy else mail.hosted.sent(key.token) for key in own)
    return any(key and not key.retired for key in present)


def _is_signed(mail: FromMember, evidence: Evidence, domain: str, tenant: str = "") -> bool:
    incoming = mail.incoming
    if incoming.origin and incoming.origin.email not in ("", incoming.mail.sender.email):
        return False  # a list rewrote From, so any signature is the list's
    if not evidence.is_signed_for_us(domain, (), tenant):
        return False
    # Whoever has a copy can send it again, changing any header that the signature leaves out.
    novel = _novelties(mail)
    return () in novel or any(evidence.is_signed_for_us(domain, covers, tenant) for covers in novel)


def _novelties(mail: FromMember) -> list[tuple[str, ...]]:
    """The headers that set this apart from each earlier signed mail with its subject and body."""
    headers = mail.incoming.mail
    # A signature lets white space change (RFC 6376 §3.4).
    body = sha256(headers.raw[body_start(headers.raw) :].translate(None, b" \t\r\n")).hexdigest()
    novel: list[tuple[str, ...]] = []
    for names in ((), ("message-id",), ("date",)):
        values = ("".join(headers.header(name).split()) for name in ("subject", *names))
        content = fingerprint(mail.address, body, *names, *values)
        if _counts_here(mail, content):
            novel.append(names)
    return novel


def _counts_here(mail: FromMember, content: str) -> bool:
    """Signed content counts once for a mailbox. The game keeps it too, since the game commits first."""
    key, id, game = f"signed {content}", mail.incoming.id, mail.hosted.name
    if first := mail.hosted.store.find(key, SignedContent) or mail.site.store.find(key, SignedContent):
        return first.id == id and first.game in ("", game)
    mail.hosted.store.add(SignedContent(content, id))
    if len(mail.site.games) > 1:
        mail.site.store.add(SignedContent(content, id, game))
    return True
