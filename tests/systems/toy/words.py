from pbem.tags.house_rules import amount
from pbem.tags.words import Words

USUAL_TARGET = amount("usual_target", 7, r"usual target (\d{1,2})", "usual target 8")


class KnackWords(Words):
    name = "knack"
    title = "Knack"
    difficulties = {"Breezy": 4, "Tricky": 9, "Dire": 13}
    keywords = {"lucky": {"lucky": True}, "not lucky": {"lucky": False}}
    name_term = "knack"
    house_rules = (USUAL_TARGET,)
