"""The learning rules, one to a file. Start at perceptron.py.

In all of them w is the weights, bias first; x is a token's inputs behind the bias's constant 1;
t is its label, 1 for green and 0 for red; and y is the guess.
"""

from functools import cache
from importlib import import_module

from perceptron_lab.learning.engine.rule import Rule


@cache
def rule_named(name: str) -> Rule:
    rule: Rule = import_module(f"{__name__}.{name.replace('-', '_')}").RULE
    return rule
