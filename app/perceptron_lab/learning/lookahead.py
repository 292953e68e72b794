"""The perceptron rule for two inputs, arranged so that the processor never has to guess.

In the plain loop, every mistake is a branch that it may guess wrongly, which makes a large or
shuffled board cost twice as much per token as a small one. Weights change only on a mistake, so
this judges several tokens at once, and goes straight to the first that is wrong. The arithmetic is
the same to the last bit.
"""

import numpy as np

from perceptron_lab.learning.arrays import Floats, compiled, index
from perceptron_lab.learning.loop import Schedule
from perceptron_lab.learning.tokens import Tokens, is_mistake

AHEAD = 6
# For each pattern of mistakes, as bits: the first one's place, or the last place if there is none.
FIRST_WRONG = np.array(
    [AHEAD - 1, *((bits & -bits).bit_length() - 1 for bits in range(1, 2**AHEAD))]
)


@compiled
def run_ahead(
    w: Floats,
    rate: float,
    error_size: float,
    tokens: Tokens,
    schedule: Schedule,
    step: int,
    last: int,
) -> tuple[int, int]:
    """Takes all but the last few steps. Returns the step reached, and the mistakes made."""
    x, t, slack, tie_side = tokens
    order, updated = schedule.order, schedule.updated
    b, w1, w2 = w[0], w[1], w[2]
    updated[step:last] = False
    mistakes = 0
    while step + AHEAD <= last:
        scale = rate + abs(b) + abs(w1) + abs(w2)
        pattern = 0
        for ahead in range(AHEAD):
            i = index(order[index(step + ahead)])
            total = b * x[i, 0] + w1 * x[i, 1] + w2 * x[i, 2]
            pattern |= int(is_mistake(total, t[i], slack[i] * scale, tie_side)) << ahead

        step += FIRST_WRONG[index(pattern)]
        i, mistake = index(order[index(step)]), pattern != 0
        change = mistake * (rate * error_size) * t[i]
        b, w1, w2 = b + change * x[i, 0], w1 + change * x[i, 1], w2 + change * x[i, 2]
        updated[index(step)] = mistake
        mistakes += mistake
        step += 1
    w[0], w[1], w[2] = b, w1, w2
    return step, mistakes
