from itertools import combinations, product
from random import Random

from tworooms.workshop.logic import Is, Prover, all_of, any_of, at_most_one, negated

ATOMS = range(4)
WORLDS = frozenset(product((True, False), repeat=len(ATOMS)))


def random_formula(rng, depth):
    """With the worlds in which it holds."""
    if not depth:
        atom = rng.choice(ATOMS)
        formula, worlds = Is(atom), frozenset(world for world in WORLDS if world[atom])
    else:
        parts, each = zip(*(random_formula(rng, depth - 1) for _ in range(3)), strict=True)
        both = (
            (all_of(parts), WORLDS.intersection(*each)),
            (any_of(parts), frozenset().union(*each)),
        )
        formula, worlds = rng.choice(both)
    return (negated(formula), WORLDS - worlds) if rng.random() < 0.5 else (formula, worlds)


def test_it_refutes_just_what_holds_in_no_world():
    cases = [random_formula(Random(seed), seed % 4) for seed in range(600)]
    assert sum(not worlds for _, worlds in cases) > 40
    for formula, worlds in cases:
        assert Prover(10**6).refutes(formula) == (not worlds)


def test_out_of_steps_it_claims_nothing():
    holes = range(4)
    housed = (any_of(Is((pigeon, hole)) for hole in holes) for pigeon in range(5))
    alone = (at_most_one(Is((pigeon, hole)) for pigeon in range(5)) for hole in holes)
    crowded = all_of((*housed, *alone))
    assert (Prover(10**6).refutes(crowded), Prover(100).refutes(crowded)) == (True, False)


def test_at_most_one_forbids_each_pair_and_no_more():
    each = [Is(atom) for atom in ATOMS]
    for size in range(3):
        for some in combinations(each, size):
            assert Prover(1000).refutes(all_of((at_most_one(each), *some))) == (size == 2)
