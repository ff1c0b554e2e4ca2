"""The source and the phrase files name the same phrases."""

import ast
from pathlib import Path

import pbem
from pbem.render.templates import templates

PHRASES = set(templates(None).phrases())
NODES = [
    node
    for path in Path(pbem.__file__).parent.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
]
PLACE_OF_PHRASE = {"remark": 0, "Remark": 0, "Mistake": 0, "Kind": 2}


def choices(node):
    if isinstance(node, ast.IfExp):
        return choices(node.body) | choices(node.orelse)
    return {node.value} - {""} if isinstance(node, ast.Constant) else set()


def test_every_phrase_that_the_source_names_exists():
    named = set()
    for node in NODES:
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            place = PLACE_OF_PHRASE.get(node.func.id, len(node.args))
            named.update(*map(choices, node.args[place : place + 1]))
    assert {"near_miss", "resent", "private_inline"} <= named
    assert named - PHRASES == set()


def test_every_phrase_is_named_in_the_source():
    assert PHRASES - {node.value for node in NODES if isinstance(node, ast.Constant)} == set()
