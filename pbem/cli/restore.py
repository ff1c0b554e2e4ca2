"""pbem restore"""

import argparse
import time

from pbem.cli.owner import require_owner
from pbem.cli.progress import progress_bars
from pbem.settings.load import load_settings
from pbem.store.restore import restore


def run(args: argparse.Namespace) -> int:
    settings = load_settings(args.config)
    require_owner(settings.data_dir)
    game = (args.game or "").lower()
    with progress_bars() as progress:
        aside = restore(args.file, settings.data_dir, progress, game)
    # Mail is dated in whole seconds, and whatever comes from here on must count as after the restore.
    time.sleep(1 - time.time() % 1)
    print(f"Restored {f'the game {game}' if game else settings.data_dir} from {args.file}.")
    if aside:
        print(f"What was there is now in {aside}.")
    who = "it" if game else "each game"
    print(f"Mail since the backup will be answered again, with the same dice. Then {who} gets a new seed.")
    return 0
