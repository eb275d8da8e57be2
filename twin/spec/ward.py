"""Describes how wards and intensive care look after an inpatient, as rules over the chart."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, PositiveFloat, PositiveInt, model_validator

from twin.actions import Priority, Route
from twin.spec.base import Duration, Id, PositiveDuration, Probability, Source, Strict, Words
from twin.spec.catalogue import Alternatives
from twin.spec.condition import Level
from twin.spec.criteria import Criteria
from twin.spec.hospital import Destination


class Line(Strict):
    """Orders the first of `give` that is safe. What is left out is as the catalogue has it."""

    give: Alternatives
    dose: PositiveFloat | None = None
    route: Route | None = None
    every: PositiveDuration | None = None
    after: Duration = 0  # how long a single order waits, as a check on a treatment does
    times: PositiveInt | None = None  # and then it is not ordered again
    not_with: tuple[Id, ...] = ()  # orderables or classes, already in the plan, that replace it


def _as_line(written: object) -> object:
    return written if isinstance(written, dict | Line) else {"give": written}


Lines = Annotated[
    tuple[
        Annotated[Line, BeforeValidator(_as_line, json_schema_input_type=Line | list[Id] | Id)], ...
    ],
    Field(min_length=1),
]


class OrderSet(Strict):
    """Lists orders that stand for as long as the criteria are met at each review."""

    when: Criteria = Criteria()
    order: Lines
    share: Probability = 1  # of such patients, for whom it is chosen
    priority: Priority = "routine"

    @model_validator(mode="after")
    def _uses_all_of_each_line(self) -> Self:
        for name, why in self._unused().items():
            if any(getattr(line, name) for line in self.order):
                raise ValueError(f'"{name}" in an order {why}')
        return self

    def _unused(self) -> dict[str, str]:
        return {"after": 'is only for a response that has "again"'}


class Response(OrderSet):
    """Says what is ordered when a new value meets the criteria."""

    after: Duration = 0  # of the stay
    again: PositiveDuration | None = None  # how soon a single order is repeated; with none, never
    priority: Priority = "urgent"
    by_nurse: bool = False  # under a standing order, whoever is in charge
    lapse: Probability = 0  # the chance that the value is overlooked until the next one

    def _unused(self) -> dict[str, str]:
        unused = {"not_with": "is only for an order set"}
        if self.again or self.by_nurse:
            unused |= dict.fromkeys(("every", "times"), 'does not go with "again" or "by_nurse"')
        return unused if self.again else unused | super()._unused()


class Hold(Strict):
    """Names orderables or classes that are stopped for as long as the criteria are met."""

    when: Criteria
    stop: tuple[Id, ...] = ()
    all_but: tuple[Id, ...] = ()  # or else, every test and treatment but these


class Proof(Strict):
    """Says what the chart must show before a review confirms a diagnosis, or gives it up."""

    confirmed: Criteria = Criteria()
    meanwhile: Id | None = None  # what is suspected until then, if not the diagnosis itself
    can_be_suspected: bool = True  # or else a review does not name it until then
    stands: Criteria | None = None  # while this is met, it is not refuted


class Titration(Strict):
    """Says when an infusion is turned up or down, within its usual range. Below it, it ends."""

    up: Criteria
    down: Criteria
    by: float = Field(gt=1)


class Adjustment(Strict):
    """Spaces out the doses of each medicine that a failing organ clears by half or more."""

    when: Criteria
    interval: float = Field(gt=1)  # as a multiple of the usual one


class Placement(Strict):
    when: Criteria = Criteria()
    level: Level


class Discharge(Strict):
    """Sends a `share` of those who meet the criteria to care that takes time to arrange."""

    to: Destination
    when: Criteria = Criteria()
    share: Probability = 1
    takes: PositiveDuration  # the median


class Reviews(Strict):
    """Names the orderables by which a physician comes to an inpatient."""

    admission: Id
    round: Id
    call: Id  # by a nurse who is worried
    emergency: Id  # for someone who collapses


class Resuscitation(Strict):
    """Names what is charted as tried on someone whose heart stops, and who meets the criteria."""

    when: Criteria = Criteria()
    order: Id


class Slips(Strict):
    """Gives the chance of each ordinary mistake in prescribing."""

    home_medicine_omitted: Probability = 0
    wrong_dose: Probability = 0
    dose_factors: dict[Annotated[str, Field(pattern=r"^\d+(\.\d+)?$")], PositiveFloat] = {"2": 1}
    not_adjusted: Probability = 0  # for a failing organ
    caught: Probability = 1  # at each round
    source: Source = "assumed"


class WardCare(Strict):
    reviews: Reviews
    levels: tuple[Placement, ...] = Field(min_length=1)  # the first met, or else the last
    daily: tuple[Id, ...]  # tests for every inpatient
    escalate: Criteria  # vital signs for which a nurse calls a physician
    work_up: tuple[Id, ...]  # tests that such a call brings
    boarding: Duration | None = None  # the wait for a bed after which the team begins treatment
    outreach: Criteria | None = None  # an emergency patient whom it helps to treat at once
    resuscitation: Resuscitation | None = None  # in any unit
    suspects: dict[Id, Criteria] = {}  # a diagnosis is made when a new value meets its criteria
    settled: dict[Id, Criteria] = {}  # a diagnosis is not treated while its criteria are met
    proofs: dict[Id, Proof] = {}  # by diagnosis
    order_sets: dict[Id, OrderSet] = {}
    purposes: dict[Id, Words] = {}  # by orderable or class
    responses: dict[Id, Response] = {}
    holds: dict[Id, Hold] = {}
    titrations: dict[Id, Titration] = {}  # by medicine
    adjustments: dict[Id, Adjustment] = {}  # by organ
    maintenance: dict[Id, PositiveFloat] = {}  # the dose that follows a medicine's first
    tablets: dict[Id, PositiveFloat] = {}  # the dose by mouth of a standing order for an injection
    # While this is met, a tablet is given by vein if the same dose can be, or else is held.
    nil_by_mouth: Criteria | None = None
    at_night: tuple[Id, ...] = ()  # daily medicines that are given 12 h after the others
    discharges: tuple[Discharge, ...] = ()  # the first that is drawn counts
    slips: Slips = Slips()
    source: Source
