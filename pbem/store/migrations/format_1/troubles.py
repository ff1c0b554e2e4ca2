"""Format 1 kept a trouble as the name of a phrase with its facts, and a cause as an English sentence."""

from pbem.store.migrations.format_1.people import Json
from pbem.store.model.troubles import (
    Cause,
    MailSetAside,
    RefereeLoop,
    RejectedByGateway,
    TakenForAutomatic,
    Trouble,
    Undelivered,
    UnprovenLoop,
)


def cause(text: str) -> Cause:
    return Cause("as_stored", {"text": text})


def trouble(old: Json) -> Trouble | None:
    """None for a phrase that the release did not have, and so could not have shown."""
    facts = old.get("facts", {})

    def fact(name: str) -> str:
        return str(facts.get(name, ""))

    by_phrase: dict[str, Trouble] = {
        "undelivered": Undelivered(tuple(filter(None, fact("recipient").split(", "))), fact("cause")),
        "rejected": RejectedByGateway(fact("cause")),
        "set_aside": MailSetAside(fact("sender"), cause(fact("reason"))),
        "taken_for_automatic": TakenForAutomatic(fact("name"), cause(fact("why"))),
        "unproven_loops": UnprovenLoop(fact("name")),
        "referee_loops": RefereeLoop(),
    }
    return by_phrase.get(old["phrase"])
