import pytest

from tests.chronicle import played
from tests.support.table import Campaign


@pytest.fixture(scope="session", params=[played.traveller, played.crs], ids=["traveller", "crs"])
def exported(request, tmp_path_factory):
    """A finished campaign, its rolls.json and its index.html. Tests leave them as they are."""
    folder = tmp_path_factory.mktemp("chronicle")
    game = request.param(lambda *args, **options: Campaign(folder, *args, **options))
    yield game, *played.export(game, folder / "site")
    game.close()


@pytest.fixture(scope="session")
def split(tmp_path_factory):
    """A game with side scenes and private words. Tests add nothing to its story."""
    folder = tmp_path_factory.mktemp("split")
    game = played.split_party(lambda **options: Campaign(folder, **options))
    yield game
    game.close()
