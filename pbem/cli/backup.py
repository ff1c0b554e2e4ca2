"""pbem backup"""

import argparse

from pbem.cli.progress import progress_bars
from pbem.errors import Fault
from pbem.settings.load import load_settings
from pbem.store.backup import backup


def run(args: argparse.Namespace) -> int:
    settings = load_settings(args.config)
    with progress_bars() as progress:
        saved = backup(settings.data_dir, args.file, progress)
    print(f"Saved {settings.data_dir} in {args.file}. It holds the games' secrets, so keep it private.")
    if saved.earlier:
        print(f"The earlier backup is now {saved.earlier}.")
    if saved.left_out:
        raise Fault(" ".join(("The backup lacks what is damaged.", *map(str, saved.left_out))))
    return 0
