"""Whole campaigns, typed carelessly: every mail to every person is as the transcript has it."""

import pytest

from tests.transcripts.replay import TRANSCRIPTS, replay


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_the_campaign_plays_as_written(path, tmp_path, monkeypatch):
    monkeypatch.setenv("PBEM_PASSWORD", "unused")
    assert replay(path, tmp_path).splitlines() == path.read_text(encoding="utf-8").splitlines()
