"""The terms that only a challenge has."""

import msgspec
from msgspec import Struct

from pbem.store.model.terms import Terms


class ChallengeTerms(Struct, frozen=True, omit_defaults=True):
    """None is "not said"."""

    action: int | None = None
    ability: str | None = None
    ability_bonus: int | None = None
    ability_denied: bool | None = None
    asset: str | None = None
    asset_denied: bool | None = None

    @property
    def ability_unruled(self) -> bool:
        return self.ability_bonus is None and not self.ability_denied


def challenge_terms(terms: Terms) -> ChallengeTerms:
    return msgspec.convert(terms.own, ChallengeTerms)


class PastRulings(Struct, omit_defaults=True):
    """What a task or meter remembers: the last ruling there on each ability and asset, by folded name."""

    abilities: dict[str, int | None] = {}  # None is denied
    assets: dict[str, bool] = {}
