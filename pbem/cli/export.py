"""pbem export."""

import argparse

from pbem.chronicle.export import export
from pbem.cli.progress import progress_bars
from pbem.errors import Fault
from pbem.settings.load import load_settings
from pbem.store.data_dir import DataDir


def run(args: argparse.Namespace) -> int:
    settings = load_settings(args.config)
    game = settings.game_named(args.game.lower())
    with progress_bars("") as progress, DataDir(settings.data_dir, progress=progress) as data_dir:
        store = data_dir.game(game.name, game.rules)
        if store.new:  # its seed would be made up for the occasion
            raise Fault(
                f"{game.name} has not begun, so there is nothing to export; start it with `pbem run`."
            )
        posts, rolls = export(store, game, args.dir, progress)
    print(f"Wrote {args.dir / 'index.html'} (posts: {posts}) and {args.dir / 'rolls.json'} (rolls: {rolls}).")
    return 0
