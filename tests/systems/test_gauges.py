from pbem.game.scenes import opening
from pbem.store.model.scenes import Gauge, Meter, Scene


def deciding(gauges):
    meters = {name: Meter(name=name, gauge=gauge) for name, gauge in gauges}
    verdict = opening._deciding(Scene(number=1, meters=meters))
    return verdict and verdict[:2]


def test_bounds():
    assert [Gauge("positive", 6).within(n) for n in (-1, 3, 9)] == [0, 3, 6]
    assert [Gauge("balance", 7).within(n) for n in (-9, 0, 9)] == [-3, 0, 3]


def test_effects_count_whole_steps_on_either_side_of_a_balance():
    assert [Gauge("negative", 6, n, effect=-1, per=2).modifier for n in range(6)] == [0, 0, -1, -1, -2, -2]
    assert [Gauge("balance", 7, n, effect=1, per=2).modifier for n in (-3, -1, 1, 3)] == [-1, 0, 0, 1]


def test_only_a_meter_with_a_goal_decides():
    assert deciding([("A", Gauge("positive", 3, 3)), ("B", Gauge("negative", 3, 3))]) is None
    assert deciding([("A", Gauge("negative", 3, 3, "loses"))]) == ("lost", "A")
    assert deciding([("A", Gauge("negative", 3, 0, "wins"))]) == ("won", "A")
    assert deciding([("A", Gauge("balance", 7, -3))]) == ("won", "A")
    assert deciding([("Rescue", Gauge("timer", 3, 3, "wins"))]) == ("won", "Rescue")


def test_a_win_comes_before_a_loss():
    assert deciding([("T", Gauge("timer", 3, 3)), ("A", Gauge("positive", 3, 3, "wins"))]) == ("won", "A")
