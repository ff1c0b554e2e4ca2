"""OAuth 2 for IMAP and SMTP: one login by the host, then access tokens by refresh."""

import ssl
import time
from collections.abc import Callable
from secrets import token_urlsafe
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import msgspec
from authlib.common.errors import AuthlibBaseError
from authlib.integrations.requests_client import OAuth2Session

from pbem.errors import Fault, UsageError
from pbem.settings.schema import Mailbox, OAuth
from pbem.transport.faults import one_line
from pbem.transport.token_file import Tokens, locked, replacing

TIMEOUT = 30.0
MARGIN = 60.0  # seconds that a token must still be good for
# Nothing listens there (RFC 8252 §7.3): the browser may be on another machine, so its address is pasted.
REDIRECT = "http://localhost:8993"


def access_token(mailbox: Mailbox, refused: str | None = None) -> str:
    """A token that is still good, and other than the one that a server has just `refused`."""
    oauth = _settings(mailbox)
    with locked(oauth.token_file):
        try:
            tokens = msgspec.json.decode(oauth.token_file.read_bytes(), type=Tokens)
        except (FileNotFoundError, msgspec.DecodeError):
            raise UsageError(
                f"Mailbox {mailbox.name} has no OAuth token in {oauth.token_file}. Run `pbem login`."
            ) from None
        if tokens.access_token == refused or tokens.expires_at < time.time() + MARGIN:
            with replacing(oauth.token_file) as save:
                tokens = _ask(
                    mailbox, oauth, _client(oauth).refresh_token, refresh_token=tokens.refresh_token
                )
                save(tokens)
        return tokens.access_token


def login(mailbox: Mailbox, say: Callable[[str], None], ask: Callable[[str], str]) -> None:
    """The authorization code flow (RFC 6749 §4.1) with PKCE (RFC 7636)."""
    oauth = _settings(mailbox)
    client, verifier = _client(oauth), token_urlsafe(48)
    url, state = client.create_authorization_url(
        oauth.authorize_url, code_verifier=verifier, login_hint=mailbox.username
    )
    say(f"Open this address in a browser, on any machine, and sign in as {mailbox.username}:\n\n{url}\n")
    say(f"The browser then goes to a page at {REDIRECT} that does not load. That is as it should be.")
    pasted = "".join(ask("Paste that page's whole address: ").split()).strip("<>\"'")
    answer = dict(parse_qsl(pasted.partition("?")[2].partition("#")[0]))
    if "error" in answer:
        why = one_line(answer.get("error_description", answer["error"]))
        raise Fault(f"The provider refused the login ({why}). Mend that, and run `pbem login` again.")
    if "code" not in answer or answer.get("state") != state:
        raise UsageError(
            "That is not the address at which this login ended. Run `pbem login` again, and paste all of "
            f"the address that starts with {REDIRECT}."
        )
    with locked(oauth.token_file), replacing(oauth.token_file) as save:
        save(_ask(mailbox, oauth, client.fetch_token, code=answer["code"], code_verifier=verifier))
    say(f"Mailbox {mailbox.name} is logged in. Its token is in {oauth.token_file}.")


def _settings(mailbox: Mailbox) -> OAuth:
    if (oauth := mailbox.oauth) is None:
        raise UsageError(
            f"Mailbox {mailbox.name} logs in by password. For OAuth, give it oauth = {{ client_id = … }}."
        )
    for url in (oauth.authorize_url, oauth.token_url):
        if urlsplit(url).scheme != "https":
            raise UsageError(f"The OAuth address {url} of mailbox {mailbox.name} must start with https://.")
    return oauth


def _client(oauth: OAuth) -> Any:
    return OAuth2Session(
        oauth.client_id,
        oauth.client_secret,
        token_endpoint_auth_method="client_secret_post" if oauth.client_secret else "none",
        scope=oauth.scope,
        redirect_uri=REDIRECT,
        code_challenge_method="S256",
    )


def _ask(mailbox: Mailbox, oauth: OAuth, request: Callable[..., Any], **grant: str) -> Tokens:
    server = f"The token server {oauth.token_url} of mailbox {mailbox.name}"
    trust = str(mailbox.ca_file or ssl.get_default_verify_paths().cafile or "") or True
    try:
        answer = request(oauth.token_url, timeout=TIMEOUT, verify=trust, allow_redirects=False, **grant)
        return msgspec.convert(dict(answer), Tokens, strict=False)
    except AuthlibBaseError as error:
        raise Fault(
            f"{server} gave no token ({one_line(error)}). Check client_id and client_secret, and run "
            f"`pbem login`. {mailbox.login_advice}".rstrip()
        ) from None
    except msgspec.ValidationError as error:
        raise Fault(
            f"{server} gave no lasting token ({error}). Check that `scope` asks for offline access, "
            "and run `pbem login`."
        ) from None
    except (OSError, ValueError) as error:
        raise Fault(
            f"{server} cannot be reached ({one_line(error)}). Check the network, token_url and ca_file."
        ) from None
