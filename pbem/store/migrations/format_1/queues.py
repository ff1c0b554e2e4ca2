"""The entries that games and mailboxes have in common: mail that waits to go, or to be read."""

from base64 import b64decode

from pbem.store.migrations.format_1.people import Json
from pbem.store.migrations.format_1.troubles import cause
from pbem.store.model.entries import Done
from pbem.store.model.mail import KeptMail, OutgoingMail


def queue_entry(old: Json) -> Done | KeptMail | OutgoingMail:
    match old["type"]:
        case "Done":
            return Done(old["queue"], old["id"])
        case "Outgoing":
            return OutgoingMail(
                queue=old["queue"],
                id=old["id"],
                due=old.get("due", 0),
                recipients=tuple(old["recipients"]),
                mail=b64decode(old["mail"]),
                written=old["written"],
                attempts=old.get("attempts", 0),
            )
        case "Waiting":
            return KeptMail(
                queue=old["queue"],
                id=old["id"],
                due=old.get("due", 0),
                mail=b64decode(old["mail"]),
                arrived=old["arrived"],
                cause=cause(old.get("reason", "")),
                sender=old.get("sender", ""),
                game=old.get("game", ""),
                oversize=old.get("oversize", False),
            )
    raise ValueError(f"format 1 has no entry of type {old['type']} here")
