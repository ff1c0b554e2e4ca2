"""Knows the mail from before the first start again, once the server has renumbered the mailbox.

The cursor has room for the fingerprints of a few mails. Where those were all, that settles it. Older
ones are known by their place before these landmarks and by their time of delivery, so that either the
order of the mailbox or its dates may be lost.
"""

from collections import deque
from collections.abc import Iterable, Sequence
from email.message import Message
from email.parser import BytesHeaderParser
from email.utils import mktime_tz, parsedate_tz
from hashlib import blake2b

from pbem.store.model.mailbox import Cursor
from pbem.transport.arrival import Arrival

LANDMARKS = 32
FIELDS = "MESSAGE-ID DATE FROM SUBJECT RECEIVED"


def first_cursor(validity: int, uid: int, count: int, newest: Sequence[Arrival], now: float) -> Cursor:
    latest = max((_delivered(mail) for mail in newest), default=0.0)
    landmarks = " ".join(_fingerprint(mail) for mail in newest)
    return Cursor(validity, uid, now, count, min(latest, now), landmarks, unlisted="left alone")


def run_of_uids(cursor: Cursor, mailbox: Iterable[Arrival]) -> tuple[int, int]:
    """The new UIDs of the old mail that leads up to the landmarks, if those are still in their order.

    New mail may stand ahead of it: Dovecot, having lost its index, numbers the next delivery first.
    """
    if cursor.old_count <= LANDMARKS:
        return 0, 0
    places = {landmark: place for place, landmark in enumerate(dict.fromkeys(cursor.landmarks.split()))}
    run: deque[int] = deque(maxlen=cursor.old_count)
    found = []
    for mail in mailbox:
        run.append(mail.uid)
        # Only the first copy counts: a second may have come after the first start.
        if (place := places.pop(_fingerprint(mail), None)) is not None:
            found.append((place, (run[0], mail.uid)))
        elif (_received(mail) or 0) > cursor.started:
            run.clear()
    return found[-1][1] if found and found == sorted(found) else (0, 0)


def includes(cursor: Cursor, mail: Arrival) -> bool:
    if _fingerprint(mail) in cursor.landmarks.split():
        return True
    return cursor.old_count > LANDMARKS and _delivered(mail) < cursor.old_until


def _headers(mail: Arrival) -> Message:
    return BytesHeaderParser().parsebytes(mail.raw.partition(b"\r\n\r\n")[0])


def _fingerprint(mail: Arrival) -> str:
    headers = _headers(mail)
    name = str(headers["Message-ID"] or "").strip()
    name = name or " ".join([str(mail.size), *(str(headers[field]) for field in FIELDS.split())])
    return blake2b("".join(name.split()).encode(errors="replace"), digest_size=5).hexdigest()


def _delivered(mail: Arrival) -> float:
    return min(mail.arrived, _received(mail) or mail.arrived)


def _received(mail: Arrival) -> float | None:
    """A migration may reset INTERNALDATE, but not the top Received (RFC 5321 §4.4)."""
    stamp = parsedate_tz(str(_headers(mail)["Received"] or "").rpartition(";")[2])
    try:
        return mktime_tz(stamp) if stamp else None
    except (ValueError, OverflowError):
        return None
