"""pbem demo."""

import argparse
import tempfile
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path

from pbem.cli import main
from pbem.errors import UsageError
from pbem.settings.load import load_settings
from pbem.store.data_dir import DataDir


def run(args: argparse.Namespace) -> int:
    if not all(map(find_spec, ("pymap", "aiosmtpd", "trustme"))):
        raise UsageError(
            "The demo needs its own mail server: install pbem with the extra, as in `pip install '.[demo]'`."
        )
    from pbem.demo import cast
    from pbem.demo.servers import PostOffice

    with ExitStack() as stack:
        folder = (
            args.dir or Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="pbem-demo-")))
        ).absolute()
        if (folder / "pbem.toml").exists():
            raise UsageError(f"{folder} holds a config already; give --dir a new folder.")
        office = stack.enter_context(PostOffice(folder, cast.ADDRESSES, args.imap_port, args.smtp_port))
        config = cast.write_config(folder, office)
        if args.serve:
            print(cast.directions(folder, office), flush=True)
            return main(["run", "--config", str(config)])
        from pbem.demo import stories
        from pbem.demo.stage import Stage

        settings = load_settings(config)
        with DataDir(settings.data_dir, write=True) as data_dir:
            stories.play(Stage(office, settings, data_dir))
        return _look_back(config, kept=bool(args.dir))


def _look_back(config: Path, kept: bool) -> int:
    chronicle = config.parent / "chronicle"
    for command in (
        ["status"],
        ["log", "derelict", "--public"],
        ["export", "reactor", str(chronicle), "--sheets"],
        ["verify", str(chronicle / "rolls.json")],
    ):
        print("$ pbem", *command, flush=True)
        if status := main([*command, "--config", str(config)]):
            return status
        print()
    keep = "" if kept else " Add `--dir DIR` to keep the chronicle."
    print(f"To play from your own mail program, run `pbem demo --serve`.{keep}")
    return 0
