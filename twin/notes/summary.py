"""Lays out the summary of an admission that has ended, in discharge, transfer or death."""

from twin.notes import course, history, treatments, values
from twin.notes.note import Fact
from twin.notes.pen import Line, Pen, joined
from twin.notes.sections import UNHEADED, Occasion, Sections, background, diagnoses, vitals


def discharge_summary(pen: Pen, occasion: Occasion) -> Sections:
    stay, person = pen.stay, pen.stay.person
    assert stay.admitted
    patient = pen.say("patient", name=f"{person.given} {person.family}", mrn=person.mrn)
    times = {"start": pen.moment(stay.admitted.since), "end": pen.moment(stay.now)}
    dates = pen.say("stay", span=pen.span(stay.now - stay.admitted.since), **times)
    yield UNHEADED, [[patient], [dates]]
    made = [history.diagnosis(pen, each) for each in stay.ranked(pen.catalogue)]
    unknown = pen.say(
        "unexplained", Fact("diagnosis", stance="denied"), complaint=history.complaint(pen)
    )
    yield "principal", [made[:1] or [unknown or diagnoses(pen)]]
    yield "secondary", [[joined(made[1:], "; ")]]
    done = treatments.performed(pen, stay.arrived, stay.now, "procedure")
    major = (treatments.given(pen, each, True) for n, each in done.items() if n in pen.style.writes)
    yield "procedures", [[joined(major, "; ")]]
    yield "illness", history.presentation(pen)
    yield from background(pen)
    yield "first-examination", [_first_examination(pen)]
    yield "results", [*_first_and_last(pen), *values.studies(pen, stay.arrived, stay.now)]
    yield "course", course.hospital_course(pen)
    yield from _leaving(pen)


def _first_examination(pen: Pen) -> Line:
    """Copy the first full examination or, failing that, the first round's."""
    writes, same = pen.style.writes, pen.copying("admission")
    for each in sorted(pen.stay.results, key=lambda r: writes.get(r.orderable) == "progress"):
        if signs := values.examination(same, values.readings_of(each)):
            return [pen.say("examined-on", date=pen.date(each.performed)), *signs]
    return []


def _first_and_last(pen: Pen) -> list[Line]:
    labs = list(values.laboratory(pen, pen.stay.arrived, pen.stay.now))
    first = joined(values.measured(pen, each[0]) for each in labs)
    last = joined(values.measured(pen, each[-1]) for each in labs if len(each) > 1)
    return [[pen.say("first-labs", results=first)], [pen.say("last-labs", results=last)]]


def _leaving(pen: Pen) -> Sections:
    stay = pen.stay
    assert stay.left
    state = [pen.say("last-vitals", vitals=vitals(pen))]
    if stay.left.outcome != "died":
        for review in course.results_of(pen, "progress", "admission")[-1:]:
            state.append(pen.say("examined-on", date=pen.date(review.performed)))
            state += values.examination(pen, values.readings_of(review))
            state += [] if stay.left.outcome == "home" else [course.opinion(pen, review)]
        yield "condition", [state]
        state = []
    status = pen.say("code-status", status=course.code_status(pen))
    yield "disposition", [[*state, status, course.outcome(pen)]]
    if stay.left.outcome == "home":
        yield "discharge-medicines", treatments.leaving_with(pen)
        yield "follow-up", course.follow_up(pen)
    elif stay.left.outcome == "transferred":
        orders = treatments.current(pen, treatments.running(pen).values())
        yield "transfer-medicines", [[each] for each in orders]
        yield "follow-up", [[pen.say("chase", tests=treatments.pending(pen))]]
