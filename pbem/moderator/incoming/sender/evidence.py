"""What a mail's signatures, and our provider's checks, show of who wrote it and for whom.

A signed letter to someone else can be sent on to us, so a signature alone is not enough.
"""

from collections.abc import Collection

from pbem import subjects
from pbem.mail.message import Zone
from pbem.mail.proof import Signature, signature, tenant_signers
from pbem.mail.provider_report import read_report
from pbem.mail.quotes.words import ADDRESS
from pbem.moderator.incoming.arriving.lineage import known
from pbem.moderator.incoming.stages import FromMember
from pbem.store.model.mail import SentMail


class Evidence:
    def __init__(self, mail: FromMember) -> None:
        self._mail, self._headers, mailbox = mail, mail.incoming.mail, mail.hosted.mailbox
        self._report = read_report(self._headers, mailbox.reporter)
        gateway = mail.hosted.settings.gateway
        self._named = [each for each in self._headers.recipients if mailbox.owns(each)]
        self._ours = [
            mailbox.address,
            *self._named,
            *([gateway.address] if gateway and not gateway.domain else []),
        ]
        self.unchecked = False  # DNS gave no answer on the way

    @property
    def sent_straight_to_us(self) -> bool:
        return self._report.from_own_server and bool(self._named) and not self._mail.incoming.origin

    @property
    def tenants(self) -> list[str]:
        return [] if self._mail.incoming.origin else tenant_signers(self._headers)

    def is_signed_for_us(self, domain: str, covers: Collection[str] = (), tenant: str = "") -> bool:
        if self._is_signed(domain, self._ours, covers, tenant):
            return True
        if not self._named or self._mail.incoming.origin or subjects.is_forward(self._headers.subject):
            return False
        if self._quotes_our_mail():
            return self._is_signed(domain, None, covers, tenant)
        return self._answers_our_mail() and self._is_signed(domain, None, (*covers, "in-reply-to"), tenant)

    def _is_signed(
        self, domain: str, to: Collection[str] | None, covers: Collection[str], tenant: str
    ) -> bool:
        mail = self._mail
        found = signature(
            self._headers,
            domain,
            to,
            mail.site.lookup,
            covers,
            arrived=mail.incoming.arrived,
            vouched=self._report.signers,
            tenant=tenant,
        )
        self.unchecked |= found is Signature.UNCHECKED
        return found is Signature.VALID

    def _quotes_our_mail(self) -> bool:
        """The first attribution names the author of the mail that is answered."""
        first = next((each.text for each in self._mail.stretches if each.zone is Zone.HEADER), "")
        author = ADDRESS.search(first[:1000])
        return bool(author and self._mail.hosted.mailbox.owns(author[0].lower()))

    def _answers_our_mail(self) -> bool:
        parents = self._headers.references[-1:] if self._headers.header("in-reply-to") else ()
        named = (each for each in parents if each in self._headers.header("in-reply-to"))
        return any(isinstance(known(self._mail.hosted, each), SentMail) for each in named)
