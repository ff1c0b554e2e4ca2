"""pbem run."""

import argparse
import gc

from pbem.cli.progress import progress_bars
from pbem.daemon import logs
from pbem.daemon.process import Process
from pbem.settings.load import load_settings


def run(args: argparse.Namespace) -> int:
    gc.freeze()  # or every full collection, and the exit, would walk all that has been imported
    logs.start(args.verbose)
    with progress_bars() as progress:
        process = Process(load_settings(args.config), progress)
        if args.once:
            process.once()
        else:
            process.serve()
    return 0
