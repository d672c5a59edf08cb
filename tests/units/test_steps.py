import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.steps import Step, Steps


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.integers(0, 30), max_size=30), st.slices(12))
def test_steps_read_like_tuples_however_the_match_branches(parents, cut):
    pairs = [(Steps(), ())]
    for number, parent in enumerate(parents):
        steps, expected = pairs[max(-len(pairs), -1 - parent % 3)]
        step = Step(0, str(number), (), number)
        pairs.append((steps.then(step), (*expected, step)))

    for steps, expected in pairs:
        assert steps == expected == steps == Steps(expected) == pickle.loads(pickle.dumps(steps))
        assert (len(steps), steps[cut], hash(steps)) == (len(expected), expected[cut], hash(expected))
        assert list(reversed(steps)) == list(reversed(expected))
        assert tuple(steps[index] for index in range(-len(steps), len(steps))) == expected * 2
        assert steps != steps.then(Step(1, "more", (), 0))
        with pytest.raises(IndexError):
            steps[len(expected)]
