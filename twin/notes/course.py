"""Words the reasoning of a stay: each problem with its plan or its course, and what comes next."""

from collections.abc import Iterator
from math import inf

from twin.events import Completed, Moved
from twin.notes import history, treatments, values
from twin.notes.note import Fact
from twin.notes.pen import NOTHING, Line, Pen, Text, capitalised, joined
from twin.notes.record import DiagnosisRecord, Reading
from twin.spec.hospital import Unit
from twin.spec.notes import NoteKind, Topic
from twin.time import DAY, Seconds

_RECENT = 2 * DAY  # an older abnormal result is not handed on
_MOST_WARNED = 2  # diagnoses whose warning signs a patient is told


def place(pen: Pen, unit: Unit, time: Seconds | None = None) -> Text:
    return pen.say(f"unit-{unit}", Fact("place", value=unit, time=time))


def results_of(pen: Pen, *kinds: NoteKind) -> list[Completed]:
    """Return the completed orders that wrote these kinds of note."""
    return [each for each in pen.stay.results if pen.style.writes.get(each.orderable) in kinds]


def code_status(pen: Pen) -> Text:
    limits = dict.fromkeys(each.orderable for each in results_of(pen, "goals-of-care"))
    orderables = pen.catalogue.orderables
    said = joined(pen.name(orderables[name].name, Fact("code-status", name)) for name in limits)
    return said or pen.say("full-code", Fact("code-status", stance="denied"))


def opinion(pen: Pen, result: Completed) -> Text:
    """Give a physician's opinion. Only a daily round, or a consultant, says that all is well."""
    held = values.of_part(pen, values.readings_of(result), "opinion")
    if pen.style.writes.get(result.orderable) in ("admission", "review"):
        held = [each for each in held if each.value != pen.catalogue.findings[each.name].normal]
    return joined((values.found(pen, each) for each in held), "; ")


def verdicts(pen: Pen, since: Seconds, until: Seconds) -> list[Text]:
    """Tell which diagnoses were made, confirmed and refuted in a span."""
    said = []
    for each in pen.stay.problems:
        if since <= each.changed <= until:
            fact = Fact("diagnosis", each.name, stance=each.stance, time=each.changed)
            name = pen.name(pen.catalogue.diagnoses[each.name].name, fact)
            said.append(pen.say(f"now-{each.stance}", diagnosis=name))
    return said


def happenings(pen: Pen, since: Seconds, until: float = inf) -> list[Text]:
    """Tell in order of the moves, urgent reviews, consultations and procedures in a span."""
    told = results_of(pen, "review", "consultation", "goals-of-care", "procedure", "operation")
    events: list[Completed | Moved] = [*told, *pen.stay.moves]
    said, repeats = [], dict[str, list[Completed]]()
    for each in sorted((e for e in events if since <= e.time < until), key=lambda each: each.time):
        if isinstance(each, Moved):
            unit, date = place(pen, each.unit, each.time), pen.date(each.time)
            said.append(pen.say("moved", unit=unit, date=date))
        elif each.orderable in repeats:
            repeats[each.orderable].append(each)
        else:
            repeats[each.orderable] = []
            said.append(_happening(pen, each))
    for name, later in repeats.items():
        if later:
            facts = (Fact("order", name, status="done", time=each.performed) for each in later)
            what = pen.name(pen.catalogue.orderables[name].name, *facts)
            dates = pen.all_of(map(Text, dict.fromkeys(pen.date(e.performed) for e in later)))
            said.append(pen.say("repeated", what=what, dates=dates))
    return said


def _happening(pen: Pen, result: Completed) -> Text:
    kind, date = pen.style.writes[result.orderable], pen.date(result.performed)
    what = treatments.named(pen, result.orderable, "done", result.performed)
    if kind == "review":
        return pen.say("reviewed-for", what=what, date=date, signs=concern(pen, result)) or pen.say(
            "took-place", what=what, date=date
        )
    if kind == "goals-of-care":
        return pen.say("goals-changed", what=what, date=date)
    if kind == "consultation":
        said = pen.say("consulted", what=what, date=date, opinion=opinion(pen, result))
        return said or pen.say("took-place", what=what, date=date)
    return pen.say("underwent", what=what, date=date)


def concern(pen: Pen, review: Completed) -> Text:
    """Write the abnormal vital signs that stood when a review was called for."""
    called = pen.stay.orders[review.order].placed.time
    taken = next((each for each in reversed(pen.stay.vitals) if each.time <= called), None)
    if not taken:
        return NOTHING
    readings = (Reading(name, v, taken.time, taken.time) for name, v in taken.values.items())
    common = (each for each in readings if each.name in pen.catalogue.note_measures)
    return pen.all_of(
        joined([Text(values.label(pen, each.name)), values.amount(pen, each)], " ")
        for each in common
        if values.flag(pen, each) != "N"
    )


def _followed(pen: Pen, problem: DiagnosisRecord, told: set[str]) -> Iterator[list[Reading]]:
    """Yield the readings that bear on a problem, and were not told of under an earlier one."""
    topic = pen.style.topics.get(problem.name)
    for name in topic.follows if topic else ():
        if name in pen.stay.readings and name not in told:
            told.add(name)
            yield pen.stay.readings[name]


def _heading(pen: Pen, problem: DiagnosisRecord) -> Text:
    name = history.diagnosis(pen, problem)
    return pen.say("problem", diagnosis=Text(capitalised(name.words), name.facts))


def _dated(pen: Pen, reading: Reading) -> Text:
    return pen.say("dated", what=values.labelled(pen, reading), date=pen.date(reading.time))


def plan(pen: Pen, since: Seconds) -> list[Line]:
    """List each problem with its latest evidence and its treatment, then the rest of the care."""
    stay, same = pen.stay, pen.copying("progress")
    standing, told = treatments.running(pen), set[str]()
    lines: list[Line] = []
    for problem in stay.standing:
        latest = [each[-1] for each in _followed(pen, problem, told)]
        recent = (r for r in latest if not isinstance(r.value, str) and stay.now - r.time <= DAY)
        numbers = joined(values.with_previous(same, each) for each in recent)
        findings = (_dated(same, each) for each in latest if isinstance(each.value, str))
        lines.append([_heading(same, problem), *findings, same.say("latest", results=numbers)])
        names = treatments.is_for(pen, problem.name)
        orders = [standing.pop(name) for name in list(standing) if name in names]
        lines.append(
            [same.say("treating", medicines=same.all_of(treatments.current(same, orders)))]
        )
    own = [standing.pop(name) for name in stay.person.history.medicines if name in standing]
    held = (treatments.home_medicine(same, n, "held") for n in treatments.held_at_home(pen))
    others = same.all_of(treatments.current(same, standing.values()))
    new = treatments.ordered(pen, since, but=treatments.running(pen))
    rest = (
        same.say("home-continued", medicines=same.all_of(treatments.current(same, own))),
        same.say("home-held", medicines=same.all_of(held)),
        same.say("other-medicines", medicines=others),
        pen.say("stopped", medicines=pen.all_of(treatments.stopped(pen, since))),
        pen.say("ordered", orders=joined(new, "; ")),
        pen.say("awaiting", tests=treatments.pending(pen)),
        same.say("code-status", status=code_status(same)),
    )
    return [*lines, *([each] for each in rest)]


def hospital_course(pen: Pen) -> list[Line]:
    """Tell the admission: first in order of time, and then problem by problem."""
    stay, admitted = pen.stay, pen.stay.admitted
    assert admitted
    unit, date = place(pen, admitted.unit, admitted.time), pen.date(admitted.since)
    opening = [pen.say("admitted-to", unit=unit, date=date)]
    if admitted.since < admitted.time:
        opening = [pen.say("before-the-record", unit=unit, date=pen.date(admitted.time))]
    orderables = pen.catalogue.orderables
    before = (
        treatments.named(pen, n, "given" if orderables[n].dose else "done") for n in admitted.done
    )
    opening.append(pen.say("had-already", treatments=pen.all_of(before)))
    lines: list[Line] = [
        [*happenings(pen, stay.arrived, admitted.time), *opening, *happenings(pen, admitted.time)]
    ]
    done = treatments.performed(pen, stay.arrived, stay.now, "medicine", "procedure")
    done = {name: each for name, each in done.items() if name not in pen.style.writes}
    told = set[str]()
    for problem in stay.standing:
        names = treatments.is_for(pen, problem.name)
        given = (treatments.given(pen, done.pop(n), True) for n in list(done) if n in names)
        treated = pen.say("treated-with", treatments=pen.all_of(given))
        lines.append([_heading(pen, problem), *_story(pen, problem, told), treated])
    for problem in stay.problems[len(stay.standing) :]:
        name, date = history.diagnosis(pen, problem), pen.date(problem.changed)
        lines.append([pen.say("refuted-on", diagnosis=name, date=date)])
    held = treatments.held_at_home(pen)
    own = [name for name in stay.person.history.medicines if name in done]
    kept = pen.all_of(treatments.named(pen, name, "given") for name in own if name not in held)
    paused = pen.all_of(treatments.home_medicine(pen, name, "held") for name in held)
    lines.append([pen.say("home-given", medicines=kept), pen.say("home-paused", medicines=paused)])
    later = (
        each for name, each in done.items() if name not in own and each[-1].time >= admitted.time
    )
    rest = pen.all_of(treatments.given(pen, each, True) for each in later)
    lines.append([pen.say("also-given", treatments=rest), *treatments.weaned(pen)])
    labs = values.laboratory(pen, stay.arrived, stay.now)
    odd = (r for r in labs if r[0].name not in told and any(values.is_far_out(pen, e) for e in r))
    return [*lines, [values.trend(pen, each) for each in odd]]


def _story(pen: Pen, problem: DiagnosisRecord, told: set[str]) -> Iterator[Text]:
    is_new = problem.made > history.left_emergency(pen)
    made, changed = pen.date(problem.made), pen.date(problem.changed)
    if problem.stance == "asserted" and is_new and made == changed:
        yield pen.say("diagnosed-on", date=made)
    else:
        yield pen.say("first-suspected", date=made) if is_new else NOTHING
        yield pen.say("confirmed-on", date=changed) if problem.stance == "asserted" else NOTHING
    for readings in _followed(pen, problem, told):
        if isinstance(readings[0].value, str):
            normal = pen.catalogue.findings[readings[0].name].normal
            first = next((each for each in readings if each.value != normal), readings[0])
            yield _dated(pen, first)
            if readings[-1].value != first.value:
                yield _dated(pen, readings[-1])
        else:
            yield values.trend(pen, readings)


def outcome(pen: Pen) -> Text:
    """Say how the latest encounter ended."""
    left = pen.stay.left
    assert left
    fact = Fact("outcome", left.destination, left.outcome, time=left.time)
    when = {"date": pen.date(left.time), "time": pen.clock(left.time)}
    return pen.say(f"left-{left.destination or left.outcome}", fact, **when)


def follow_up(pen: Pen) -> list[Line]:
    """Say whom someone who goes home should see, what to do, and when to come back."""
    stay, topics = pen.stay, pen.style.topics
    assert stay.left
    if stay.left.destination == "hospice" or stay.left.outcome != "home":
        return []
    about: list[Topic] = [topics[each.name] for each in stay.standing if each.name in topics]
    phrase = "see-own-doctor-soon" if stay.admitted else "see-own-doctor"
    said = [pen.say(phrase, Fact("follow-up", value="primary care"))]
    for clinic in filter(None, dict.fromkeys(each.clinic for each in about)):
        said.append(pen.say("see-clinic", Fact("follow-up", value=clinic), clinic=clinic))
    last = (each[-1] for each in values.laboratory(pen, stay.now - _RECENT, stay.now))
    odd = (values.measured(pen, each) for each in last if values.is_far_out(pen, each))
    said.append(pen.say("abnormal-on-leaving", results=pen.all_of(odd)))
    said.append(pen.say("chase", tests=treatments.pending(pen)))
    advice = [each.advice for each in about]
    wording = pen.catalogue.note_procedures
    advice += (wording[each.orderable].after for each in stay.results if each.orderable in wording)
    said += (Text(pen.pick(each, "advice")) for each in dict.fromkeys(advice) if each)
    signs = "; ".join(filter(None, dict.fromkeys(each.return_for for each in about[:_MOST_WARNED])))
    said.append(pen.say("return-for", signs=signs) or pen.say("return-if-worse"))
    return [[each] for each in said]
