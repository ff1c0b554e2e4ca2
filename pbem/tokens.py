"""The token in each of our Message-IDs. In a private mail it is also the recipient's reply key.

It stands in the subject and in References too, since some providers replace a Message-ID.
"""

import base64
import hmac
import re
from collections.abc import Iterable

TOKEN = re.compile(r"pbem-[a-z2-7]{20}")
REMOVED = "pbem-…"
_MOST = 200


def derive(secret: bytes, *facts: str) -> str:
    digest = hmac.digest(secret, "\n".join(facts).encode(errors="replace"), "sha256")
    return "pbem-" + base64.b32encode(digest[:15]).decode().lower()[:20]


def tokens_in(texts: Iterable[str]) -> list[str]:
    found = dict.fromkeys(token for text in texts for token in TOKEN.findall(text))
    return list(found)[:_MOST]


def without_keys(text: str) -> str:
    return TOKEN.sub(REMOVED, text)
