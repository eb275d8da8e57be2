"""Words what was ordered and given: medicines and their doses, procedures, and what is awaited."""

from collections.abc import Container, Iterable

from twin.actions import Dosage
from twin.events import Performed
from twin.notes import carried
from twin.notes.note import Fact, Regimen, Status
from twin.notes.pen import NOTHING, Line, Pen, Text, joined, number
from twin.notes.record import OrderRecord
from twin.time import DAY, HOUR, Seconds

_INTERVALS = {DAY: "daily", 12 * HOUR: "twice-daily"}


def _regimen(pen: Pen, name: str, dosage: Dosage, recurs: bool = True) -> Regimen:
    usual = pen.catalogue.orderables[name].dose
    assert usual
    substance, slash, time = usual.unit.partition("/")
    unit = f"{substance}/kg{slash}{time}" if dosage.per_kg else usual.unit
    every = dosage.every if recurs and not usual.is_rate else None
    return Regimen(dosage.amount or usual.value, unit, dosage.route or usual.route, every)


def _directions(pen: Pen, regimen: Regimen) -> Text:
    size, often = Text(f"{number(regimen.amount)} {pen.unit(regimen.unit)}"), NOTHING
    if regimen.every in _INTERVALS:
        often = pen.say(_INTERVALS[regimen.every])
    elif regimen.every and regimen.every > 2 * DAY and not regimen.every % DAY:
        often = pen.say("every-days", days=str(regimen.every // DAY))
    elif regimen.every:
        often = pen.say("every", hours=number(regimen.every / HOUR))
    return joined([size, pen.say(regimen.route), often], " ")


def named(pen: Pen, name: str, status: Status, time: Seconds | None = None) -> Text:
    orderable = pen.catalogue.orderables[name]
    fact = Fact("medicine" if orderable.dose else "order", name, status=status, time=time)
    return pen.name(orderable.name, fact)


def dosed(pen: Pen, name: str, dosage: Dosage, status: Status) -> Text:
    """Write an order: a medicine with its directions, and anything else by its name."""
    orderable = pen.catalogue.orderables[name]
    if not orderable.dose:
        return named(pen, name, status)
    regimen = _regimen(pen, name, dosage)
    fact = Fact("medicine", name, status=status, regimen=regimen)
    return joined([pen.name(orderable.name, fact), _directions(pen, regimen)], " ")


def home_medicine(pen: Pen, name: str, status: Status | None = None) -> Text:
    medicine, past = pen.catalogue.medicines[name], pen.stay.person.history.past
    if past and (real := past.directions(name)):
        what = pen.name(medicine.name, Fact("home-medicine", name, status=status))
        return joined([what, carried.directions(pen, real)], " ")
    if not (daily := medicine.daily):
        return pen.name(medicine.name, Fact("home-medicine", name, status=status))
    regimen = Regimen(daily.dose.value, daily.dose.unit, daily.dose.route, daily.every)
    what = pen.name(medicine.name, Fact("home-medicine", name, status=status, regimen=regimen))
    when = pen.say("as-needed") if daily.as_needed else NOTHING
    return joined([what, _directions(pen, regimen), when], " ")


def performed(pen: Pen, since: Seconds, until: Seconds, *kinds: str) -> dict[str, list[Performed]]:
    """Return each time that an order of these kinds reached the patient in a span, by orderable."""
    orderables, writes = pen.catalogue.orderables, pen.style.writes
    times = [
        each
        for order in pen.stay.orders.values()
        if orderables[order.name].kind in kinds and writes.get(order.name) != "goals-of-care"
        if not orderables[order.name].ends
        for each in order.performed
        if since <= each.time <= until
    ]
    by_name: dict[str, list[Performed]] = {}
    for each in sorted(times, key=lambda each: each.time):
        by_name.setdefault(each.orderable, []).append(each)
    return by_name


def given(pen: Pen, doses: list[Performed], dated: bool = False) -> Text:
    """Write the doses of one medicine, or the times that one procedure was done."""
    first, last = doses[0], doses[-1]
    orderable = pen.catalogue.orderables[name := last.orderable]
    if not orderable.dose:
        text = named(pen, name, "done", first.time)
    else:
        regimens = [_regimen(pen, name, each.dosage, recurs=False) for each in doses]
        count = None if orderable.dose.is_rate else float(len(doses))
        fact = Fact("medicine", name, count, status="given", time=last.time, regimen=regimens[-1])
        what, how = pen.name(orderable.name, fact), _directions(pen, regimens[-1])
        text = joined([what, how], " ")
        if len(set(regimens)) > 1:
            text = pen.say("last-dose", name=what, dose=how)
        if count and count > 1:
            text = pen.say("doses", medicine=text, count=str(len(doses)))
    if not dated:
        return text
    start, end = pen.date(first.time), pen.date(last.time)
    if not orderable.dose and (orderable.acts_for or 0) >= DAY and name not in pen.style.writes:
        return pen.say("from-date", what=text, date=start)  # it goes on after it is begun
    if start == end:
        return pen.say("on-date", what=text, date=start)
    return pen.say("between-dates", what=text, start=start, end=end)


def weaned(pen: Pen) -> list[Text]:
    """Tell of each support that has been taken away, and not begun again."""
    orderables, said = pen.catalogue.orderables, []
    last = {each.orderable: each.performed for each in pen.stay.results}
    for name, time in last.items():
        for ended in orderables[name].ends:
            if last.get(ended, time) < time:
                what = named(pen, ended, "stopped", time)
                said.append(pen.say("ended-on", what=what, date=pen.date(time)))
    return said


def running(pen: Pen) -> dict[str, OrderRecord]:
    """Return the latest standing order of each medicine."""
    stay, orderables = pen.stay, pen.catalogue.orderables
    return {
        o.name: o for o in stay.orders.values() if stay.is_running(o) and orderables[o.name].dose
    }


def current(pen: Pen, orders: Iterable[OrderRecord]) -> list[Text]:
    return [dosed(pen, each.name, each.dosage, "current") for each in orders]


def stopped(pen: Pen, since: Seconds) -> list[Text]:
    """Name the standing medicines that have ended since a time, and have not been written again."""
    still, orderables = running(pen), pen.catalogue.orderables
    ended = {
        each.name: each.closed
        for each in pen.stay.orders.values()
        if each.recurs and each.closed is not None and each.closed >= since and each.performed
    }
    wanted = (name for name in ended if orderables[name].dose and name not in still)
    return [named(pen, name, "stopped", ended[name]) for name in wanted]


def ordered(pen: Pen, since: Seconds, but: Container[str] = ()) -> list[Text]:
    """Write the orders placed since a time that are still to be carried out. Reviews are not."""
    orders = {
        each.name: each
        for each in pen.stay.orders.values()
        if each.placed.time >= since and each.closed is None and not each.performed
        if each.name not in but and pen.catalogue.orderables[each.name].kind != "assessment"
    }
    return [dosed(pen, name, each.dosage, "ordered") for name, each in orders.items()]


def pending(pen: Pen) -> Text:
    """Name the tests that have been taken, and have no result yet."""
    orderables = pen.catalogue.orderables
    names = dict.fromkeys(
        each.name
        for each in pen.stay.orders.values()
        if len(each.performed) > each.results
        and orderables[each.name].kind in ("lab", "imaging", "study")
    )
    return pen.all_of(named(pen, name, "pending") for name in names)


def is_for(pen: Pen, diagnosis: str) -> set[str]:
    """Return what was ordered for a diagnosis, or was given no reason and usually treats it."""
    usual = {name for each in pen.catalogue.diagnoses[diagnosis].treatment for name in each}
    usual.update(topic.treated_by if (topic := pen.style.topics.get(diagnosis)) else ())
    return {
        each.name
        for each in pen.stay.orders.values()
        if each.placed.reason == diagnosis or (not each.placed.reason and each.name in usual)
    }


def held_at_home(pen: Pen) -> list[str]:
    """Return the home medicines that the team has stopped, or that a diagnosis speaks against.

    At the end of a stay, so is any that is unsafe beside the rest, and any daily one that
    the team could have ordered and never did.
    """
    catalogue, stay, still = pen.catalogue, pen.stay, running(pen)
    against = {group for each in stay.standing for group in catalogue.diagnoses[each.name].holds}
    begun = {each.name for each in stay.orders.values() if each.recurs}
    if stay.is_over and stay.admitted:
        new = (each.orderable for each in stay.prescriptions)
        leaving = {*new, *still.keys() & stay.person.history.medicines}
        taken = {group for name in leaving for group in catalogue.orderables[name].classes}
        factors = {f"takes-{group}" for group in taken}
        for name in filter(catalogue.orderables.__contains__, stay.person.history.medicines):
            medicine = catalogue.medicines[name]
            is_daily = medicine.daily and not medicine.daily.as_needed
            is_left_out = is_daily and taken.isdisjoint(medicine.classes)
            if is_left_out or not catalogue.orderables[name].is_safe(factors, ()):
                begun.add(name)
    return [
        name
        for name in stay.person.history.medicines
        if name not in still
        and (name in begun or not against.isdisjoint((name, *catalogue.medicines[name].classes)))
    ]


def prescriptions(pen: Pen) -> list[Line]:
    lines = []
    for each in pen.stay.prescriptions:
        text, dosage = dosed(pen, each.orderable, each.dosage, "prescribed"), each.dosage
        if dosage.times and dosage.every:
            text = pen.say("for-span", medicine=text, span=pen.span(dosage.times * dosage.every))
        if each.then:
            later = dosed(pen, each.orderable, each.then, "prescribed")
            text = pen.say("and-then", medicine=text, later=later)
        if each.reason:
            reason = pen.name(pen.catalogue.diagnoses[each.reason].name)
            text = pen.say("for-reason", medicine=text, reason=reason)
        is_own = each.orderable in pen.stay.person.history.medicines
        lines.append([pen.say("renew" if is_own else "start", medicine=text)])
    return [*lines]


def leaving_with(pen: Pen) -> list[Line]:
    """Reconcile the medicines of an inpatient who goes home: new, unchanged, replaced, held."""
    new = {each.orderable for each in pen.stay.prescriptions}
    held, lines = [name for name in held_at_home(pen) if name not in new], prescriptions(pen)
    classes = {group for name in new for group in pen.catalogue.orderables[name].classes}
    ordered, still = {each.name for each in pen.stay.orders.values()}, running(pen)
    for name in (n for n in pen.stay.person.history.medicines if n not in held and n not in new):
        if name not in still and not classes.isdisjoint(pen.catalogue.medicines[name].classes):
            lines.append([pen.say("replaced", medicine=home_medicine(pen, name, "stopped"))])
        else:
            phrase = "carry-on" if name in ordered else "resume"
            lines.append([pen.say(phrase, medicine=home_medicine(pen, name, "continued"))])
    lines += ([pen.say("resume", medicine=each)] for each in carried.medicines(pen))
    lines += ([pen.say("hold", medicine=home_medicine(pen, name, "held"))] for name in held)
    return lines or [
        [pen.say("no-medicines", Fact("medicine", None, None, "denied", "prescribed"))]
    ]
