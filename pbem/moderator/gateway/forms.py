"""A post in the form that a list or forum takes: its markup, and its shortest and longest."""

from msgspec import structs

from pbem.game.views.players import remark
from pbem.render.renderer import Renderer
from pbem.settings.schema import Gateway
from pbem.store.model.story import Block, Section

_PADDING = {"markdown": " &nbsp;", "bbcode": " …", "text": " …"}


def laid_out(renderer: Renderer, markup: str, sections: list[Section], reflows: bool = False) -> str:
    """Meters get bars of characters, since no HTML draws them here."""
    drawn = [tuple(_with_bar(renderer, block) for block in section) for section in sections]
    return renderer.lay_out(markup, [(block,) for each in drawn for block in each] if reflows else drawn)


def _with_bar(renderer: Renderer, block: Block) -> Block:
    if not block.bar:
        return block
    _, value, low, high = block.bar
    bar = renderer.line(remark("bar", value=value, size=high, two_sided=low < 0))
    return structs.replace(block, text=f"{bar} {block.text}")


def fitted(renderer: Renderer, gateway: Gateway, sections: list[Section]) -> list[tuple[list[Section], str]]:
    """Each post, and its text. Blocks are cut before layout, so each piece is escaped whole."""
    text = laid_out(renderer, gateway.markup, sections, gateway.habits.reflows)
    text = text.replace("  \n", "\n") if gateway.habits.keeps_lines else text
    if not gateway.max_length or len(text) <= gateway.max_length or not (halves := _halved(sections)):
        padding = _PADDING[gateway.markup]
        return [(sections, text + padding * -((len(text) - gateway.min_length) // len(padding)))]
    return [part for half in halves for part in fitted(renderer, gateway, half)]


def _halved(sections: list[Section]) -> list[list[Section]]:
    if middle := len(sections) // 2:
        return [sections[:middle], sections[middle:]]
    [blocks] = sections
    if middle := len(blocks) // 2:
        return [[blocks[:middle]], [blocks[middle:]]]
    [block] = blocks
    if not (middle := len(block.text) // 2):
        return []
    gaps = (block.text.rfind(gap, middle // 2, middle) for gap in ("\n\n", "\n", " "))
    cut = next((at for at in gaps if at > 0), middle)
    return [[(structs.replace(block, text=half.strip()),)] for half in (block.text[:cut], block.text[cut:])]
