"""pbem export."""

import argparse

from pbem.chronicle.export import export
from pbem.cli.progress import progress_bars
from pbem.errors import Fault, UsageError
from pbem.settings.load import load_settings
from pbem.store.data_dir import DataDir
from pbem.store.model.game import Game
from pbem.store.model.people import Person
from pbem.tags.names import fold


def run(args: argparse.Namespace) -> int:
    settings = load_settings(args.config)
    game = settings.game_named(args.game.lower())
    with progress_bars("") as progress, DataDir(settings.data_dir, progress=progress) as data_dir:
        store = data_dir.game(game.name, game.rules)
        if store.new:  # its seed would be made up for the occasion
            raise Fault(
                f"{game.name} has not begun, so there is nothing to export; start it with `pbem run`."
            )
        reader = _reader(store.state.game, args)
        posts, rolls = export(store, game, args.dir, progress, reader, args.sheets)
    print(f"Wrote {args.dir / 'index.html'} (posts: {posts}) and {args.dir / 'rolls.json'} (rolls: {rolls}).")
    if reader and reader.is_referee:
        print("It holds every secret: keep it from the players until the game is over.")
    elif reader:
        print(f"It holds what {reader.name} was told in private: give it to nobody else.")
    return 0


def _reader(game: Game, args: argparse.Namespace) -> Person | None:
    """Only a whole name will do, since a near one would hand over another's secrets."""
    if args.reader is None:
        return game.referee if args.all else None
    if person := game.person_at(args.reader.strip().lower()):
        return person
    found = [person for person in game.people.values() if fold(args.reader) in _names(game, person)]
    if len(found) == 1:
        return found[0]
    choice = ", ".join(f"{person.name} ({person.address})" for person in found or game.people.values())
    if found:
        raise UsageError(f"{args.reader!r} could be any of {choice}; give --for the address.")
    raise UsageError(f"Nobody in this game is called {args.reader!r}; give --for one of {choice}.")


def _names(game: Game, person: Person) -> set[str]:
    played = (character.name for character in game.characters_of(person.id))
    return {fold(name) for name in (person.name, *person.name.split()[:1], *played)} - {""}
