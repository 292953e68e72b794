"""The step rules as a student would work them, with no rounding."""

from fractions import Fraction


def on_paper(tokens, rule, formula, tie, rate, start, bias, iterations):
    """The rule in exact fractions. Returns (weights, updates, wrong) for each snapshot."""
    rows = [([int(bias), *(Fraction(str(v)) for v in row[:-1])], row[-1]) for row in tokens]
    step = Fraction(str(rate)) * (2 if formula == "plus-minus" else 1)

    def is_wrong(w, x, label):
        total = sum(wj * xj for wj, xj in zip(w, x, strict=True))
        return label != (total > 0 if total else {"green": 1, "red": 0, "mistake": None}[tie])

    def count_wrong(w):
        return sum(is_wrong(w, *row) for row in rows)

    w = pocket = [Fraction(str(v)) for v in start]
    path, snapshots = [], [(w, 0, count_wrong(w))]
    for _ in range(iterations):
        updates = 0
        for x, label in rows:
            if is_wrong(w, x, label):
                w = [wj + step * (2 * label - 1) * xj for wj, xj in zip(w, x, strict=True)]
                pocket = min(pocket, w, key=count_wrong)
                updates += 1
            path.append(w)
        mean = [sum(column) / len(path) for column in zip(*path, strict=True)]
        answer = {"perceptron": w, "pocket": pocket, "averaged": mean}[rule]
        snapshots.append((answer, updates, count_wrong(answer)))
    return snapshots
