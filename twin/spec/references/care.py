"""Checks the names that pathways and ward care use."""

from collections.abc import Iterable, Mapping

from twin.spec.base import Strict
from twin.spec.criteria import Criteria
from twin.spec.pathway import Rule
from twin.spec.references.checker import Checker, Problems, among
from twin.spec.unsafe_drafts import UnsafeDrafts
from twin.spec.ward import Hold, Line, WardCare
from twin.spec.yaml_text import Where

_OF_THE_PAST = {"stayed", "in_unit_for", "lately", "dosed_above", "within", "risen", "fallen"}
_OF_THE_TEAM = {"unexplained", "unit", "leaving"}


def _of_the_present(where: Where, criteria: Criteria | None) -> Problems:
    """Refuse what a review cannot tell, since it sees only the latest results and the orders."""
    if criteria:
        for key in sorted(_OF_THE_PAST | _OF_THE_TEAM):
            if getattr(criteria, key):
                yield (*where, key), f'a proof goes by results and orders, and not by "{key}"'
        for index, option in enumerate(criteria.any):
            yield from _of_the_present((*where, "any", index), option)
        yield from _of_the_present((*where, "unless"), criteria.unless)


class CareChecker(Checker):
    def care(self) -> Problems:
        care = self.scenario.care
        for index, triage in enumerate(care.triage):
            yield from self.criteria(("care", "triage", index, "when"), triage.when)
        yield from self.rules(("care", "nursing"), care.nursing)
        if care.unfit_to_leave:
            yield from self.criteria(("care", "unfit_to_leave"), care.unfit_to_leave)
        yield from self.names(
            ("care",), can_wait=("orderable", care.can_wait), by_weight=("medicine", care.by_weight)
        )
        yield from self.ward(("care", "ward"), care.ward)
        if care.unsafe_drafts.rate:  # or else its rules are unused, and may name what was removed
            yield from self.unsafe_drafts(("care", "unsafe_drafts"), care.unsafe_drafts)
        yield from self.names(
            ("care", "early_warning"), points=("measure", care.early_warning.points)
        )
        yield from self.names(
            ("care", "alerts", "review"), by=("role or machine", [care.alerts.review.by])
        )
        for name, concern in care.concerns.items():
            yield from self.criteria(("care", "concerns", name, "confirmed"), concern.confirmed)
            yield from self.names(
                ("care", "concerns", name),
                diagnoses=("diagnosis", concern.diagnoses),
                work_up=("orderable", concern.work_up),
                treat=("orderable", (each for options in concern.treat for each in options)),
            )
        for name, pathway in care.pathways.items():
            where = ("care", "pathways", name)
            yield from self.criteria((*where, "when"), pathway.when)
            yield from self.rules((*where, "rules"), pathway.rules)
            for index, conclusion in enumerate(pathway.conclusions):
                here = (*where, "conclusions", index)
                yield from self.criteria((*here, "when"), conclusion.when)
                yield from self.names(here, diagnosis=("diagnosis", [conclusion.diagnosis]))

    def ward(self, where: Where, ward: WardCare) -> Problems:
        tried = [ward.resuscitation.order] if ward.resuscitation else []
        yield from self.names(
            where,
            resuscitation=("orderable", tried),
            reviews=("orderable", dict(ward.reviews).values()),
            daily=("orderable", ward.daily),
            work_up=("orderable", ward.work_up),
            suspects=("diagnosis", ward.suspects),
            settled=("diagnosis", ward.settled),
            proofs=("diagnosis", (*ward.proofs, *(p.meanwhile for p in ward.proofs.values()))),
            titrations=("orderable", ward.titrations),
            maintenance=("orderable", ward.maintenance),
            tablets=("medicine", ward.tablets),
            purposes=("orderable or class", ward.purposes),
            at_night=("orderable", ward.at_night),
            adjustments=("organ", ward.adjustments),
        )
        yield from self.no_moves(where, (*ward.daily, *ward.work_up, *dict(ward.reviews).values()))
        yield from self.no_moves(where, tried)
        for name, proof in ward.proofs.items():
            for part, criteria in (("confirmed", proof.confirmed), ("stands", proof.stands)):
                yield from _of_the_present((*where, "proofs", name, part), criteria)
        yield from self.within(where, ward)

    def unsafe_drafts(self, where: Where, drafts: UnsafeDrafts) -> Problems:
        catalogue, dosed = self.scenario.catalogue, set(self.known["medicine"])
        groups = [name for name, each in catalogue.members.items() if dosed.issuperset(each)]
        yield from self.names(where, cautions=("organ", drafts.cautions))
        yield from self.within(where, drafts)
        for name, rule in drafts.rules.items():
            at, kind = (*where, "rules", name), "medicine or class"
            yield from among((*at, "medicines"), kind, rule.medicines, groups)
            yield from among(
                (*at, "beside"), kind, rule.beside or (), [*groups, *catalogue.medicines]
            )

    def no_moves(self, where: Where, names: Iterable[str]) -> Problems:
        orderables = self.scenario.catalogue.orderables
        for name in names:
            if name in orderables and orderables[name].is_disposition:
                yield where, f'"{name}" moves the patient, which only "levels" may decide'

    def within(self, where: Where, part: object) -> Problems:
        """Check all the criteria, lines and holds that a part of ward care holds, however deep."""
        match part:
            case Criteria():
                yield from self.criteria(where, part)
            case Line():
                yield from self.no_moves(where, part.give)
                yield from among(where, "orderable", part.give, self.known["orderable"])
                yield from self.names(where, not_with=("orderable or class", part.not_with))
            case Hold():
                yield from self.no_moves(where, part.stop)
                yield from self.criteria((*where, "when"), part.when)
                kind = "orderable or class"
                yield from self.names(where, stop=(kind, part.stop), all_but=(kind, part.all_but))
            case Strict() | dict():
                for name, inner in dict(part).items():
                    yield from self.within((*where, name), inner)
            case tuple():
                for index, inner in enumerate(part):
                    yield from self.within((*where, index), inner)

    def rules(self, where: Where, rules: Mapping[str, Rule]) -> Problems:
        for name, rule in rules.items():
            yield from self.criteria((*where, name, "when"), rule.when)
            ordered = (each for options in rule.order for each in options)
            yield from self.names((*where, name), order=("orderable", ordered))
