"""Checks the names that the catalogue uses."""

from itertools import takewhile
from typing import get_args

from twin.spec.catalogue import Kind
from twin.spec.condition import (
    LEVELS,
)
from twin.spec.criteria import Criteria
from twin.spec.measure import Association, Effects
from twin.spec.physiology import Strain
from twin.spec.references.checker import Checker, Problems, among
from twin.spec.yaml_text import Where


class CatalogueChecker(Checker):
    def catalogue(self) -> Problems:
        catalogue = self.scenario.catalogue
        for name, measure in catalogue.measures.items():
            yield from self.names(
                ("catalogue", "measures", name),
                panel=("panel", [measure.panel]),
                follows=("measure", [measure.follows]),
                assays=("orderable", measure.assays),
            )
            earlier = list(catalogue.measures)[: list(catalogue.measures).index(name)]
            where: Where = ("catalogue", "measures", name)
            yield from among(where, "earlier measure", measure.inputs, earlier)
            if not (measure.typical or measure.formula or measure.possible[0] <= 0):
                yield where, 'it needs a "typical" value. Shipped ones are in scenarios/fitted.'
            leader = catalogue.measures.get(measure.follows or "")
            if leader and leader.follows and measure.follows not in earlier:
                yield (*where, "follows"), f'"{measure.follows}" follows another, so list it first'
        for path, entry in catalogue.community.entries() if catalogue.community else ():
            where, diagnosis = ("catalogue", "community", *path), getattr(entry, "diagnosis", None)
            yield from among((*where, "problem"), "problem", [entry.problem], catalogue.problems)
            yield from self.names(where, diagnosis=("diagnosis", [diagnosis]))
        for name, finding in catalogue.findings.items():
            where = ("catalogue", "findings", name, "in_health")
            yield from self.chances(where, name, finding.in_health)
            where = ("catalogue", "findings", name, "by_need")
            yield from among(where, "level of care", finding.by_need, LEVELS)
            for level, chances in finding.by_need.items():
                yield from self.chances((*where, level), name, chances)
            for index, association in enumerate(finding.goes_with):
                yield from self.association(
                    ("catalogue", "findings", name, "goes_with", index), name, association
                )
        for name, orderable in catalogue.orderables.items():
            where = ("catalogue", "orderables", name)
            yield from self.influence(where, orderable)
            yield from self.names(
                where,
                workflow=("workflow", [orderable.workflow]),
                reports=("measure or finding", orderable.reports),
                allergens=("allergen", orderable.allergens),
                avoid_with=("history", orderable.avoid_with),
                ends=("orderable", orderable.ends),
                instead_by=("medicine", orderable.instead_by.values()),
                given_with=("orderable", [orderable.given_with]),
                susceptibility=("finding", [orderable.susceptibility]),
            )
            if kinetics := orderable.kinetics:
                toxic = kinetics.toxic.organs if kinetics.toxic else {}
                yield from self.names(
                    (*where, "kinetics"),
                    cleared_by=("organ", kinetics.cleared_by),
                    toxic=("organ", toxic),
                )
            if reflex := orderable.reflex:
                yield from self.names((*where, "reflex"), then=("orderable", [reflex.then]))
                yield from self.criteria((*where, "reflex"), Criteria(shows=reflex.shows))
            if pictures := orderable.pictures:
                at, concerns = (*where, "pictures"), self.scenario.care.concerns
                yield from self.names(at, finding=("finding", [pictures.finding]))
                yield from self.values((*at, "labels"), pictures.finding, pictures.labels)
                yield from among((*at, "urgent"), "concern", pictures.urgent.values(), concerns)
            for index, risk in enumerate(orderable.risks):
                yield from self.risk((*where, "risks", index), risk)
            if dosing := orderable.dosing:
                for each in filter(None, (dosing.overdose, *dosing.risk_by.values())):
                    yield from self.risk((*where, "dosing"), each)
        yield from self.risk(("catalogue", "allergic_reaction"), catalogue.allergic_reaction)
        yield from self.risk(("catalogue", "overdose", "risk"), catalogue.overdose.risk)
        yield from self.names(("catalogue",), dose_by=("measure", [catalogue.dose_by]))
        for name, diagnosis in catalogue.diagnoses.items():
            treatments = (each for options in diagnosis.treatment for each in options)
            where = ("catalogue", "diagnoses", name)
            yield from self.names(
                where,
                treatment=("orderable", treatments),
                holds=("orderable or class", diagnosis.holds),
            )

    def order_names(self) -> Problems:
        catalogue = self.scenario.catalogue
        orderables = catalogue.orderables
        yield from among(
            ("catalogue", "order_names"), "orderable", catalogue.order_names, orderables
        )
        groups = {"any", *get_args(Kind), *self.known["workflow"]}
        groups.update(each.specimen for each in orderables.values() if each.specimen)
        for section in ("may_say", "telling"):
            yield from among(("catalogue", section), "group", getattr(catalogue, section), groups)

    def population(self) -> Problems:
        catalogue = self.scenario.catalogue
        population, taken = catalogue.population, catalogue.medicines
        where: Where = ("catalogue", "population")
        yield from self.names(
            where,
            allergies=("allergen", population.allergies),
            measurements=("measure", population.measurements),
        )
        yield from among((*where, "problems"), "problem", population.problems, catalogue.problems)
        yield from among((*where, "other_medicines"), "medicine", population.other_medicines, taken)
        for name, problem in population.problems.items():
            named = (medicine for group in problem.medicines for medicine in group)
            yield from among((*where, "problems", name, "medicines"), "medicine", named, taken)

    def association(self, where: Where, finding: str, association: Association) -> Problems:
        catalogue = self.scenario.catalogue
        earlier = list(takewhile(finding.__ne__, catalogue.findings))
        had = [*catalogue.problems, *catalogue.medicines, *catalogue.orderables]
        levels = [name for name, each in catalogue.measures.items() if not each.formula]
        yield from among((*where, "has"), "problem or medicine", association.has, had)
        for side, limits in (("above", association.above), ("below", association.below)):
            yield from among((*where, side), "measure with no formula", limits, levels)
        yield from among((*where, "shows"), "earlier finding", association.shows, earlier)
        for name, value in association.shows.items():
            if name in earlier:
                yield from self.values((*where, "shows", name), name, [value])
        yield from self.chances((*where, "chances"), finding, association.chances)

    def physiology(self) -> Problems:
        catalogue = self.scenario.catalogue
        for name, organ in catalogue.organs.items():
            where: Where = ("catalogue", "organs", name)
            yield from self.names((*where, "reserve"), has=("history", organ.reserve.has))
            for index, coupling in enumerate(organ.follows):
                yield from self.strain((*where, "follows", index), coupling)
        for kind in ("signs", "states", "crises"):
            for name, strain in getattr(catalogue, kind).items():
                yield from self.strain(("catalogue", kind, name), strain)
        if death := catalogue.death:
            where = ("catalogue", "death")
            yield from self.names(where, hazard_ratio=("factor", death.hazard_ratio))
            for name, term in death.terms.items():
                yield from self.strain((*where, "terms", name), term)
        yield from self.names(("catalogue",), places=("place", catalogue.places))
        for name, effects in catalogue.places.items():
            yield from self.effects(("catalogue", "places", name), effects)
        for name, organism in catalogue.organisms.items():
            where = ("catalogue", "organisms", name)
            yield from self.names(where, susceptible=("orderable", organism.susceptible))
            shows = {finding: (value,) for finding, value in organism.shows.items()}
            yield from self.criteria(where, Criteria(shows=shows))

    def strain(self, where: Where, strain: Strain) -> Problems:
        """Check a strain, and whichever other parts its kind has."""
        yield from self.names(
            where,
            of=("organ", strain.of),
            worse_with=("organ", getattr(strain, "worse_with", ())),
            begins=("condition", [getattr(strain, "begins", None)]),
            hazard_ratio=("factor", getattr(strain, "hazard_ratio", ())),
        )
        if isinstance(strain, Effects):
            yield from self.effects(where, strain)

    def interview(self) -> Problems:
        catalogue = self.scenario.catalogue
        for name, complaint in catalogue.complaints.items():
            yield from self.names(
                ("catalogue", "complaints", name), covers=("finding", complaint.covers)
            )
        for name, finding in catalogue.findings.items():
            if lay := finding.lay:
                where: Where = ("catalogue", "findings", name, "lay")
                yield from self.names(where, from_history=("history", lay.from_history))
                yield from self.values((*where, "from_history"), name, lay.from_history.values())
        symptoms = {name for name, each in catalogue.findings.items() if each.category == "symptom"}
        for name, orderable in catalogue.orderables.items():
            for symptom in filter(symptoms.__contains__, orderable.reports):
                problem = 'a symptom is learned only by asking. To chart it, use "category: exam".'
                yield ("catalogue", "orderables", name, "reports", symptom), problem
        interview, where = catalogue.interview, ("catalogue", "interview")
        yield from self.names(where, sensations=("measure", interview.sensations))
        for field, state in (("silent", interview.silent), ("confused", interview.confused)):
            yield from self.names(
                (*where, field),
                above=("measure", state.above),
                below=("measure", state.below),
                shows=("finding", state.shows),
                has=("history", state.has),
            )
            for name, values in state.shows.items():
                yield from self.values((*where, field, "shows", name), name, values)
