"""Writes the organs' equations out as Python with no loops, which runs three times as fast.

They are the model's inner loop. Only numbers go into the text, and never a word from a scenario.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from math import exp, inf
from typing import NamedTuple, TypeAlias

from twin.spec.physiology import Link, Terms, Wiring

Values: TypeAlias = list[float]  # one for each organ, in the catalogue's order
Strains: TypeAlias = dict[str, float]  # each that is past its threshold, and by how much


class Equations(NamedTuple):
    """Holds the functions of one person, whose reserve has moved each threshold."""

    # From their own parts, values, pushes, drugs and some seconds, to their own parts and values.
    step: Callable[[Values, Values, Values, Values, float], tuple[Values, Values]]
    # From two sets of values, to the most that any organ differs.
    change: Callable[[Values, Values], float]
    # From two sets of values and a share of the way between them, to the values there.
    between: Callable[[Values, Values, float], Values]
    states: Callable[[Values], Strains]
    # From the values at each end of a step, to the strains of death and of crises in its middle.
    dangers: Callable[[Values, Values], tuple[Strains, Strains]]


@lru_cache(maxsize=8)
def equations_for(wiring: Wiring) -> Callable[[Values], Equations]:
    """Return what makes a person's equations from their reserves."""
    names = {"names": [*wiring.states, *wiring.death, *wiring.crises], "Equations": Equations}
    scope = names | {"exp": exp, "inf": inf}
    exec(compile(_Writer(wiring).source(), "<the organs' equations>", "exec"), scope)
    return scope["make"]  # type: ignore[return-value]


class _Writer:
    """Names organ n's reserve `rn`, its own part `on` and its value `vn`."""

    def __init__(self, wiring: Wiring) -> None:
        self._wiring = wiring
        self._personal: list[str] = []  # what is worked out once for each person
        self._named = 0

    def source(self) -> str:
        wiring, places = self._wiring, range(len(self._wiring.organs))
        functions = [
            "def step(own, values, pushes, drugs, seconds):",
            *_indented(self._step()),
            "def change(start, end):",
            f"    {self._every('o')}, {self._every('v')}, most = start, end, 0.0",
            *(f"    if (gap := abs(v{n} - o{n})) > most: most = gap" for n in places),
            "    return most",
            "def between(start, end, share):",
            f"    {self._every('o')}, {self._every('v')} = start, end",
            f"    return [{', '.join(f'o{n} + share * (v{n} - o{n})' for n in places)}]",
            "def states(values):",
            f"    {self._every('v')}, states = values, {{}}",
            *_indented(self._strained("states", wiring.states, wiring.ignoring_reserve)),
            "    return states",
            "def dangers(start, end):",
            *_indented(self._dangers()),
            "return Equations(step, change, between, states, dangers)",
        ]
        body = [f"{self._every('r')} = reserves", *self._personal, *functions]
        return "\n".join(["def make(reserves):", *_indented(body)])

    def _step(self) -> Iterator[str]:
        """Ease each organ's own part towards its push and its couplings, and then add its drugs."""
        yield f"{self._every('o')}, {self._every('v')}, seconds = own, values, float(seconds)"
        for n, (half_time, heals, low, high, couplings) in enumerate(self._wiring.organs):
            yield f"target = pushes[{n}]"
            for link, gain, worse_with in couplings:
                yield f"strain = {_sum(self._start_of(link), link.terms)}"
                pull = f"{gain!r} * strain"
                if worse_with:
                    own_gain = self._once(f"{gain!r} * exp({_sum('0.0', worse_with, 'r')})")
                    pull = f"{own_gain} * strain * exp({_sum('0.0', worse_with)})"
                yield ("" if link.floor == -inf else "if strain > 0.0: ") + f"target += {pull}"
            if heals:
                healing, harming = (
                    f"gap * 0.5 ** (seconds / {pace!r})" if pace else "0.0"
                    for pace in (heals, half_time)
                )
                yield f"if gap := o{n} - target:"
                yield f"    target += {healing} if gap * o{n} > 0.0 else {harming}"
            yield f"o{n} = target"
            yield f"target += drugs[{n}]"
            yield f"v{n} = {low} if target < {low} else {high} if target > {high} else target"
        yield f"return {self._every('o')}, {self._every('v')}"

    def _dangers(self) -> Iterator[str]:
        death, crises = self._wiring.death, self._wiring.crises
        for n in {n for link in (*death.values(), *crises.values()) for n, _ in link.terms}:
            yield f"v{n} = (start[{n}] + end[{n}]) * 0.5"
        yield "death, crises = {}, {}"
        yield from self._strained("death", death, death)
        yield from self._strained("crises", crises, ())
        yield "return death, crises"

    def _strained(self, into: str, links: dict[str, Link], fixed: Iterable[str]) -> Iterator[str]:
        """Collect the strains. The thresholds of those that are `fixed` are the same for all."""
        for name, link in links.items():
            start = repr(-link.beyond) if name in fixed else self._start_of(link)
            yield f"if (strain := {_sum(start, link.terms)}) > 0.0:"
            yield f"    {into}[names[{self._named}]] = strain"
            self._named += 1

    def _start_of(self, link: Link) -> str:
        """Give the strain at rest. However frail, no one is then past a threshold, or all but."""
        if not link.beyond:
            return "0.0"
        used = _sum("0.0", link.terms, "r")
        return self._once(f"-max({link.beyond / 4!r}, {link.beyond!r} - ({used}))")

    def _once(self, expression: str) -> str:
        name = f"k{len(self._personal)}"
        self._personal.append(f"{name} = {expression}")
        return name

    def _every(self, letter: str) -> str:
        return f"[{', '.join(f'{letter}{n}' for n in range(len(self._wiring.organs)))}]"


def _sum(start: str, terms: Terms, letter: str = "v") -> str:
    signs = {1.0: "+", -1.0: "-"}
    parts = (f"{signs.get(weight, f'+ {weight!r} *')} {letter}{n}" for n, weight in terms)
    return " ".join([start, *parts])


def _indented(lines: Iterable[str]) -> Sequence[str]:
    return [f"    {line}" for line in lines]
