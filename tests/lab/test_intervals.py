from random import Random

import pytest

from dustup.lab.intervals import Estimate, mean, share


def ends(estimate):
    return estimate.low, estimate.high


def of(values):
    return mean(sum(values), sum(value * value for value in values), len(values))


def test_a_share_has_wilsons_interval():
    assert ends(share(50, 100)) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert ends(share(0, 20)) == pytest.approx((0, 0.1611), abs=1e-4)
    assert ends(share(20, 20)) == pytest.approx((0.8389, 1), abs=1e-4)


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (6, 2.571), (10, 2.262), (100, 1.984)])
def test_a_mean_has_students_interval(count, t):
    estimate = of([0, 2] * (count // 2))
    assert estimate.value == 1
    assert estimate.high - 1 == pytest.approx(t / (count - 1) ** 0.5, rel=0.01)


def test_too_few_battles_give_no_interval():
    assert of([7]) == Estimate(7.0)
    assert of([]) == share(0, 0) == Estimate(0.0)


def test_the_intervals_hold_the_truth_about_19_times_in_20():
    luck = Random(1)
    samples = [[int(luck.random() < 0.3) for _ in range(200)] for _ in range(600)]
    for estimates in (map(of, samples), (share(sum(sample), 200) for sample in samples)):
        assert 0.92 < sum(e.low <= 0.3 <= e.high for e in estimates) / len(samples) < 0.98
