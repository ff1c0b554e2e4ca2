"""An audience as the phrases name it."""

from pbem.game.views.players import Remark, remark
from pbem.store.model.conversations import Audience
from pbem.store.model.game import Game
from pbem.store.model.people import Person


def in_words(game: Game, audience: Audience, reader: Person | None = None) -> Remark:
    """To be given to a phrase, as in "Ann, Bob and the referee". The reader is left out."""
    others = [person for person in game.people_in(audience) if person is not reader]
    scene = game.scenes.get(audience.scene) if audience.scene else None
    return remark(
        "audience",
        table=audience.is_table,
        names=[] if audience.is_table else [person.name for person in others if not person.is_referee],
        referees=sum(person.is_referee for person in others),
        scene=scene.name if scene else "",
    )
