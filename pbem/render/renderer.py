"""Rendering for one game. Where its own template fails ours is used, so that no roll is lost."""

import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from pbem.game.views.players import Remark, View
from pbem.render import overrides
from pbem.render.templates import LAYOUTS, About, template_name, templates
from pbem.render.worker import WORKER, Broken
from pbem.store.model.story import Section

__all__ = ["About", "Renderer"]

T = TypeVar("T")
log = logging.getLogger(__name__)


def source_of(view: View) -> str:
    return f"phrase {view.phrase}" if isinstance(view, Remark) else template_name(type(view))


class Renderer:
    def __init__(self, about: About, folder: Path | None = None) -> None:
        self.about, self._folder = about, folder
        self._runaways: set[str] = set()  # not tried again, or each would hold up every mail

    def sections(self, view: View) -> list[Section]:
        own = self._folder and self._own(source_of(view), overrides.sections, view)
        return own or templates(None).sections(self.about, view)

    def line(self, remark: Remark) -> str:
        own = self._folder and self._own(source_of(remark), overrides.line, remark)
        return own or templates(None).line(self.about, remark)

    def lay_out(self, markup: str, sections: Sequence[Section]) -> str:
        own = self._folder and self._own(LAYOUTS[markup], overrides.lay_out, markup, sections)
        return own or templates(None).lay_out(self.about, markup, sections)

    def _own(self, name: str, job: Callable[..., T], *arguments: object) -> T | None:
        if name in self._runaways:
            return None
        try:
            return WORKER.run(job, self._folder, self.about, *arguments)
        except Broken as broken:
            cause = broken.cause
            if broken.runaway:
                self._runaways.add(name)
        except Exception as error:  # such as no room for another process
            cause = type(error).__name__
        log.warning(
            "%s: its own %s failed (%s), so the built-in one was used; run `pbem check`",
            self.about.name,
            name,
            cause,
        )
        return None
