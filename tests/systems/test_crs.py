import pytest

from pbem.systems.crs import rules as crs


@pytest.mark.parametrize(
    ("tn", "name"),
    [(8, ""), (9, "Easy"), (11, "Easy"), (12, "Medium"), (14, "Medium"), (15, "Hard"), (17, "Hard")],
)
def test_bands(tn, name):
    assert crs.band(tn) == name


def test_the_last_band_has_no_end():
    assert {crs.band(18), crs.band(40)} == {"Extremely Hard"}


def test_a_total_that_matches_the_tn_succeeds():
    assert [crs.outcome((4, 5), modifier, 12) for modifier in (2, 3)] == ["failure", "success"]


@pytest.mark.parametrize(("margin", "points"), [(-6, 0), (-1, 0), (0, 1), (4, 1), (5, 2), (9, 2), (10, 3)])
def test_points(margin, points):
    assert crs.points(margin) == points


def test_an_asset_keeps_the_better_pair_whole():
    assert crs.better((10, 1), (6, 6)) == ((6, 6), (10, 1))
    assert crs.better((10, 2), (6, 6)) == ((10, 2), (6, 6))
