"""pbem completion"""

import argparse

import shtab

from pbem.cli.parser import build_parser


def run(args: argparse.Namespace) -> int:
    paths: list[argparse.Action] = []
    parser = build_parser(paths)
    for action in paths:
        vars(action)["complete"] = shtab.FILE if action.metavar == "FILE" else shtab.DIRECTORY
    print(shtab.complete(parser, args.shell))
    return 0
