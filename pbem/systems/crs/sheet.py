"""A sheet under the Challenge Resolution System: abilities and assets, and no numbers."""

from pbem.store.model.people import Sheet
from pbem.tags.sheet_words import SheetWords


class ChallengeSheet(SheetWords):
    lists = {"ability": "abilities", "asset": "assets"}

    def read_scores(self, clause: str) -> Sheet | None:
        return None

    def mend(self, clause: str) -> str:
        return f"ability {clause}"
