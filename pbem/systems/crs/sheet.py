"""A sheet under the Challenge Resolution System: abilities and assets, and no scores."""

from pbem.store.model.people import Sheet
from pbem.tags.sheet_words import SheetWords


class ChallengeSheet(SheetWords):
    lists = {"ability": "abilities", "asset": "assets"}
    headings = {
        **dict.fromkeys(("ability", "abilities", "special abilities", "skills"), "abilities"),
        **dict.fromkeys(("asset", "assets", "resource", "resources"), "assets"),
    }
    highest_level = -1

    def read_scores(self, clause: str) -> Sheet | None:
        return None

    def read_pasted(self, clause: str, so_far: Sheet) -> Sheet | None:
        word, _, entry = clause.partition(" ")
        lists = {"ability": Sheet(abilities=(entry,)), "asset": Sheet(assets=(entry,))}
        return lists.get(word.lower()) if entry else None

    def mend(self, clause: str) -> str:
        return f"ability {clause}"
