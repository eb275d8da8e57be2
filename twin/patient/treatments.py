"""Tracks what a patient has been given, how much of it is there now, and what that does."""

from collections.abc import Iterable, Iterator, Set
from math import inf, log

from twin.actions import Dosage, Route
from twin.patient.kinetics import Level
from twin.patient.treatment import FADED, TRACE, Clearance, Treatment
from twin.spec.catalogue import Catalogue, Orderable
from twin.spec.pharmacology import Prophylaxis, Risk
from twin.time import HOUR, Seconds

_LEAST = 0.2  # standard doses that treat an illness, where the medicine does not say; assumed
_SOONEST = 0.6  # of its interval, after which another dose of a home medicine is usual; assumed
_SIZE_EXPONENT = 0.75  # of weight; assumed
_INJECTED = ("intravenous", "intramuscular", "subcutaneous")
_RUNS_ON = HOUR // 2  # past the time at which a recurring infusion should be renewed


class Treatments:
    """Holds all that is `acting`. The body steps only for what is `driving` an organ or a hazard.

    The rest are quiet: each is looked at only when a dose is given, and when it is due to fade.
    """

    def __init__(
        self,
        catalogue: Catalogue,
        allergies: Iterable[str],
        home_medicines: Iterable[str] = (),
        arrived: Seconds = 0,
    ) -> None:
        self.received: set[str] = set()  # in a way that could do good
        self.acting: dict[str, Treatment] = {}
        self.driving: dict[str, Treatment] = {}
        self.guards: dict[str, Seconds] = {}  # the factors that prophylaxis gives, and until when
        self._catalogue, self._arrived = catalogue, arrived
        self._allergies = set(allergies)
        dailies = ((name, catalogue.medicines[name].daily) for name in home_medicines)
        self._dailies = {name: daily for name, daily in dailies if daily and not daily.as_needed}
        self._last_usual: dict[str, Seconds] = {}
        self._watched: set[str] = set()
        self._has_jumped = False
        self._risked: dict[str, float] = {}  # how many times its risks the latest order has run
        self._recent: dict[str, list[tuple[Seconds, float]]] = {}

    @property
    def covered(self) -> set[str]:
        """Return what need not be given again. What recurs, or supports, must be once worn off."""
        orderables = self._catalogue.orderables
        return {
            name
            for name in self.received
            if (name in self.acting and self.acting[name].works)
            or not (orderables[name].every or orderables[name].stays_in_hospital)
        }

    def watch(self, factors: Set[str]) -> None:
        """From now on, follow closely each treatment that is one of these factors of a hazard."""
        self._watched |= factors
        for given in self.acting.values():
            given.quiet_until = -inf

    def in_blood(self, name: str, time: Seconds) -> float:
        """Return how many standard doses an assay would find, with those left from home."""
        given, kinetics = self.acting.get(name), self._catalogue.orderables[name].kinetics
        found = given.level.at(time) * given.size if given else 0
        if kinetics and (daily := self._dailies.get(name)):
            dose = self.doses(name, Dosage(daily.dose.value, route=daily.dose.route))
            steady = dose * kinetics.half_life / log(2) / daily.every
            found += steady * 0.5 ** ((time - self._arrived) / kinetics.half_life)
        return found

    def is_toxic(self, name: str, route: Route | None) -> bool:
        """Say whether the doses of the last few hours would reach a toxic level by themselves."""
        orderable = self._catalogue.orderables[name]
        dose, toxic = orderable.dose, orderable.kinetics.toxic if orderable.kinetics else None
        if not (dose and toxic) or dose.is_rate:
            return False
        total = sum(amount for _, amount in self._recent[name])
        return self.doses(name, Dosage(total, route=route)) > toxic.above

    def doses(self, name: str, dosage: Dosage) -> float:
        """Return how many standard doses this is, allowing for its route."""
        orderable = self._catalogue.orderables[name]
        if not (dose := orderable.dose):
            return 1
        route, dosing = dosage.route or dose.route, orderable.dosing
        if route in orderable.routes:
            potency = orderable.routes[route].potency
        elif orderable.routes:
            potency = route in _INJECTED
        else:
            potency = route == dose.route or route != "topical"
        doses = potency * (dosage.amount or dose.value) / dose.value
        return 0 if dosing and route in dosing.useless_by else doses

    def give(self, now: Seconds, name: str, dosage: Dosage, weight: float) -> bool:
        """Give a dose, absolute and not for each kilogram, and say whether it can do any good.

        A rate replaces the one that is running. Call `catch_up` after any of these changes.
        """
        orderable, doses = self._catalogue.orderables[name], self.doses(name, dosage)
        dose, kinetics = orderable.dose, orderable.kinetics
        for ended in self.acting.keys() & orderable.ends:
            self.acting[ended].ends = now
        if orderable.kind not in ("medicine", "procedure"):
            self.received.add(name)
            return True
        if not doses or (doses < TRACE and name not in self.acting):
            return False
        fresh = Level(now, log(2) / kinetics.half_life if kinetics else 0)
        given = self.acting.setdefault(name, Treatment(orderable, fresh))
        given.catch_up(now)
        given.last_dose, given.stopped, given.quiet_until = doses, None, -inf
        if dose:
            typical = self._catalogue.measures[self._catalogue.dose_by].typical
            given.size = (typical / weight) ** _SIZE_EXPONENT
        if dose and dose.is_rate and kinetics:
            given.level.inflow = doses * fresh.elimination
            renewed = dosage.every and dosage.every + _RUNS_ON
            given.ends = now + (dosage.over or renewed or orderable.acts_for or inf)
            on_board = given.level.at(min(given.ends, now + HOUR))
        else:
            given.level.add(doses, rate := self._absorption(orderable, dosage))
            self._has_jumped |= not rate
            self._add_usual(now, name, dosage, rate)
            on_board = given.level.on_board
            if not kinetics:
                given.ends = now + (orderable.acts_for or inf)
        if prophylaxis := _prophylaxis(orderable, doses):
            self.guards[prophylaxis.factor], given.works = now + prophylaxis.lasts, False
            return False
        least = orderable.dosing.least if orderable.dosing else None
        is_enough = on_board + 1e-9 >= (
            least / dose.value if dose and least is not None else _LEAST
        )
        if is_enough:
            given.works = True
            self.received.add(name)
        return is_enough

    def stop(self, now: Seconds, name: str) -> bool:
        """Give no more of a medicine, and say whether it was running."""
        if not (given := self.acting.get(name)):
            return False
        given.stopped = now
        if given.level.inflow:
            given.ends = now
        return bool(given.level.inflow)

    def keep_up(self, now: Seconds, names: Iterable[str]) -> None:
        """Repeat the last dose of just these medicines, as a steady flow, where no one gives it."""
        kept = set(names)
        for name, given in self.acting.items():
            if name in kept and given.orderable.every:
                self._flow(given, now, inf)
            elif given.is_kept_up:
                given.is_kept_up = False
                given.ends = now if given.orderable.kinetics else now + _RUNS_ON

    def courses(self, now: Seconds) -> list[str]:
        """Name the courses that no one has stopped, which would go on at home."""
        return [
            name
            for name, given in self.acting.items()
            if given.orderable.course and given.works and given.stopped in (None, now)
        ]

    def go_home(self, now: Seconds) -> None:
        """End what needs a hospital. Courses go on, at no more than a usual dose."""
        self.keep_up(now, ())
        courses = self.courses(now)
        for name, given in self.acting.items():
            if given.orderable.course and name in courses:
                loading = given.orderable.loading
                usual = self.doses(name, Dosage(loading.then)) if loading else 1
                given.last_dose = min(usual, given.last_dose)
                self._flow(given, now, now + given.orderable.course)
            elif given.level.inflow or given.orderable.stays_in_hospital:
                given.ends = now

    def take_up(self, now: Seconds, name: str, clearance: Clearance) -> bool:
        """Take up another dose of a quiet medicine, and say whether it is still quiet."""
        if name in self.driving:
            return False
        self._refresh(now, name, clearance)
        return name not in self.driving

    def catch_up(self, now: Seconds, clearance: Clearance) -> bool:
        """Drop what has worn off, and clear the rest as fast as the organs now allow.

        Say whether a level has jumped since the last call, as a procedure's does.
        """
        for name in [name for name, each in self.acting.items() if each.quiet_until <= now]:
            self._refresh(now, name, clearance)
        if self.guards:
            self.guards = {factor: until for factor, until in self.guards.items() if until > now}
        has_jumped, self._has_jumped = self._has_jumped, False
        return has_jumped

    def steady_for(self, now: Seconds) -> float:
        """Return the longest step that passes over no peak, no fading and no end."""
        longest = min(self.guards.values()) - now if self.guards else inf
        for given in self.acting.values():
            steady = given.quiet_until - now if given.quiet_until > now else given.steady_for(now)
            if steady < longest:
                longest = steady
        return longest

    @property
    def is_absorbing(self) -> bool:
        return any(sum(each.level.depots.values()) > FADED for each in self.driving.values())

    def risks(
        self, now: Seconds, name: str, dosage: Dosage, repeat: bool
    ) -> Iterator[tuple[Risk, float]]:
        """Yield the risks that a dose runs, and how many times over.

        A risk is for a whole order at a usual dose. So a `repeat` runs only what is left of it,
        and what the patient takes anyway runs none.
        """
        orderable, doses = self._catalogue.orderables[name], self.doses(name, dosage)
        if not (repeat or self._allergies.isdisjoint(orderable.allergens)):
            yield self._catalogue.allergic_reaction, 1
        given, dose, most = self.acting.get(name), orderable.dose, 1.0
        prophylaxis = _prophylaxis(orderable, doses)
        doses -= self._usual_part(now, name, dosage)
        if not doses or (doses < TRACE and not given):
            return
        if dose and orderable.routes:
            most = max(1, orderable.routes[dose.route].usual[1] / dose.value)
        built_up = doses + (given.extra if given and repeat else 0)
        run = self._risked.get(name, 0) if repeat else 0
        in_all = prophylaxis.risk_share if prophylaxis else max(min(1, built_up), doses / most)
        self._risked[name] = max(run, in_all)
        if (times := self._risked[name] - run) > 0:
            yield from ((risk, times) for risk in orderable.risks)
            if orderable.dosing and dosage.route in orderable.dosing.risk_by:
                yield orderable.dosing.risk_by[dosage.route], times

    def overdose(self, now: Seconds, name: str, dosage: Dosage) -> Risk | None:
        """Count a dose, and give the risk that it runs together with those just before it."""
        orderable, usual = self._catalogue.orderables[name], self._catalogue.overdose
        if not orderable.dose:
            return None
        recent = [each for each in self._recent.get(name, ()) if each[0] > now - usual.within]
        self._recent[name] = recent = [*recent, (now, dosage.amount or orderable.dose.value)]
        amounts = [amount for _, amount in recent]
        total = max(amounts) if orderable.dose.is_rate else sum(amounts)  # rates do not add up
        dosing, kinetics = orderable.dosing, orderable.kinetics
        if dosing and dosing.most:
            return dosing.overdose if total > dosing.most else None
        if kinetics and kinetics.toxic:
            return None
        return usual.risk if total > usual.doses * orderable.dose.value else None

    def _usual_part(self, now: Seconds, name: str, dosage: Dosage) -> float:
        """Return how many standard doses of this the patient would have taken at home."""
        orderable, daily = self._catalogue.orderables[name], self._dailies.get(name)
        if not (daily and orderable.kinetics and orderable.dose) or orderable.dose.is_rate:
            return 0
        is_due = now - self._last_usual.get(name, -inf) >= _SOONEST * daily.every
        if not is_due or (dosage.route or orderable.dose.route) != daily.dose.route:
            return 0
        usual = Dosage(daily.dose.value, route=daily.dose.route)
        return min(self.doses(name, dosage), self.doses(name, usual))

    def _add_usual(self, now: Seconds, name: str, dosage: Dosage, rate: float | None) -> None:
        given = self.acting[name]
        given.last_usual = self._usual_part(now, name, dosage)
        if given.last_usual:
            given.usual = given.usual or Level(now, given.level.elimination)
            given.usual.add(given.last_usual, rate)
            self._last_usual[name] = now

    def _refresh(self, now: Seconds, name: str, clearance: Clearance) -> None:
        """Bring one treatment up to date, and decide whether it is gone, quiet or driving."""
        given = self.acting[name]
        is_gone = False
        given.catch_up(now)
        if given.ends <= now:
            given.end_inflow()
            is_gone = not given.kinetics
            self._has_jumped |= is_gone
        given.clear(clearance)
        is_fading = given.kinetics and not given.level.inflow
        if is_fading and (left := given.level.on_board) < FADED:
            given.works, is_gone = False, left < TRACE
        if is_gone:
            del self.acting[name]
            self.driving.pop(name, None)
        elif not is_fading or given.moves_organs or (given.works and self._is_watched(name)):
            self.driving[name] = given
        else:
            self.driving.pop(name, None)
            given.quiet_until = now + given.fades_in()

    def _is_watched(self, name: str) -> bool:
        watched = self._watched
        return name in watched or not watched.isdisjoint(self.acting[name].orderable.classes)

    def _absorption(self, orderable: Orderable, dosage: Dosage) -> float | None:
        route = dosage.route or (orderable.dose and orderable.dose.route)
        half_time = max(
            self._catalogue.absorption.get(route, 0) if route else 0,
            (orderable.kinetics and orderable.kinetics.onset) or 0,
            (dosage.over or 0) / 2,
        )
        return log(2) / half_time if half_time else None

    @staticmethod
    def _flow(given: Treatment, now: Seconds, until: float) -> None:
        orderable = given.orderable
        given.catch_up(now)
        given.ends, given.is_kept_up, given.quiet_until = until, True, -inf
        if orderable.kinetics and orderable.dose and orderable.every:
            lasts = orderable.kinetics.half_life / log(2)
            given.level.inflow = given.last_dose / (
                lasts if orderable.dose.is_rate else orderable.every
            )
            if given.usual:
                given.usual.inflow = min(given.last_usual, given.last_dose) / orderable.every


def _prophylaxis(orderable: Orderable, doses: float) -> Prophylaxis | None:
    """Return what this many standard doses prevent, if they are too few to treat."""
    dose, dosing = orderable.dose, orderable.dosing
    if not (dose and dosing and dosing.prophylaxis and dosing.least):
        return None
    is_fitting = dosing.prophylaxis.least <= doses * dose.value + 1e-9 < dosing.least
    return dosing.prophylaxis if is_fitting else None
