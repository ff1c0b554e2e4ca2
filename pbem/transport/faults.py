"""The sentences for trouble that IMAP and SMTP have in common."""

import ssl
from typing import Literal

from pbem.errors import Fault
from pbem.settings.schema import Mailbox

Protocol = Literal["imap", "smtp"]

# Microsoft's words for two faults of an account, which no new password or login mends.
_REMEDIES = {
    "authenticated but not connected": "The login is sound, but Microsoft will not open the mailbox for it. "
    "Turn on IMAP for the account, and see that `username` is its primary address and the account that "
    "signed in at `pbem login`. If both are so, it may pass by itself.",
    "smtpclientauthentication is disabled": "Microsoft has turned off SMTP for this account. On Microsoft "
    "365, have the admin turn on Authenticated SMTP for it. Outlook.com has no such switch: ask its "
    "support, or give the game an account elsewhere.",
}
# OpenSSL's X509_V_ERR codes for what only VERIFY_X509_STRICT refuses, which Python sets from 3.13 on.
_STRICT_ONLY = {78, *range(80, 94)}


class Dropped(Fault):
    """The connection was there, and was lost."""


class Withheld(Fault):
    """The server works, but will not open a folder or hand over a mail."""


def server_name(mailbox: Mailbox, protocol: Protocol) -> str:
    server = mailbox.imap if protocol == "imap" else mailbox.smtp
    return f"The {protocol.upper()} server {server.host}:{server.port} of mailbox {mailbox.name}"


def one_line(text: object) -> str:
    """A server's words, fit for a log."""
    return " ".join("".join(c if c.isprintable() else " " for c in str(text)[:500]).split())


def unreachable(mailbox: Mailbox, protocol: Protocol, error: BaseException) -> Fault:
    server = server_name(mailbox, protocol)
    cause: BaseException | None = error
    while cause and not isinstance(cause, ssl.SSLError):
        cause = cause.__cause__
    if isinstance(cause, ssl.SSLCertVerificationError) and cause.verify_code in _STRICT_ONLY:
        return Fault(
            f"{server} has a certificate that Python 3.13 and later refuse ({cause.verify_message}). Make "
            "the authority's certificate anew with basicConstraints=critical,CA:TRUE, keyUsage=critical,"
            "keyCertSign and a subjectKeyIdentifier, and the server's with an authorityKeyIdentifier."
        )
    if isinstance(cause, ssl.SSLCertVerificationError):
        return Fault(
            f"{server} has a certificate that cannot be trusted ({cause.verify_message}). Use the host name "
            "on the certificate; if it comes from a private authority, set ca_file to that authority's."
        )
    return Fault(
        f"{server} cannot be reached ({_reason(cause or error)}). Check the network, and the host and port "
        f"in `{protocol}`: {protocol}s:// is for a port with TLS from the start, {protocol}:// for STARTTLS."
    )


def dropped(mailbox: Mailbox, protocol: Protocol, error: BaseException) -> Fault:
    return Dropped(
        f"{server_name(mailbox, protocol)} broke off ({_reason(error)}). "
        "No mail is lost; if this goes on, check the server and the network."
    )


def no_starttls(mailbox: Mailbox, protocol: Protocol) -> Fault:
    return Fault(
        f"{server_name(mailbox, protocol)} does not offer STARTTLS, so no password was sent. "
        f"Turn on TLS there, or use {protocol}s:// with its TLS port."
    )


def refused_login(mailbox: Mailbox, protocol: Protocol, answer: str, secret: str) -> Fault:
    mend = "Check the username, and run `pbem login`." if mailbox.oauth else "Check username and password."
    answer = one_line(answer.replace(secret, "…"))  # some servers repeat a command that they refuse
    mend = known_remedy(answer) or f"{mend} {mailbox.login_advice}".rstrip()
    return Fault(
        f"{server_name(mailbox, protocol)} refused the login of {mailbox.username} ({answer}). {mend}"
    )


def known_remedy(answer: str) -> str:
    return next((remedy for words, remedy in _REMEDIES.items() if words in answer.lower()), "")


def takes_no_mail(mailbox: Mailbox, said: str) -> Fault:
    mend = known_remedy(said) or (
        "If this goes on, check that the account may send from that address and to those people, and set "
        "`quota` below the provider's limits."
    )
    return Fault(
        f"{server_name(mailbox, 'smtp')} takes no mail from {mailbox.address} now ({said}). "
        f"The mail waits. {mend}"
    )


def _reason(error: BaseException) -> str:
    return "no answer in time" if isinstance(error, TimeoutError) else one_line(error)
