"""Works out what a patient knows of their own illness and past, at one time."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from twin.accounts import Account, Fact
from twin.past import CodedPast, Concept
from twin.patient.patient import Patient
from twin.spec.interview import Impairment
from twin.spec.vocabulary import Term
from twin.time import DAY, HOUR, MINUTE, Seconds

_DOES_NOT_APPLY = "That doesn't apply to me."
# From how long ago each unit is used, the step to which a patient rounds, and the unit.
_SPANS = ((2 * DAY, 1, DAY, "days"), (2 * HOUR, 1, HOUR, "hours"), (0, 5, MINUTE, "minutes"))


def account_of(patient: Patient, complaint: str, now: Seconds) -> Account:
    """Return what a patient can tell now. It changes nothing, so asking alters no outcome."""
    interview, person = patient.catalogue.interview, patient.person
    shares = {name: each.share for name, each in interview.personas.items()}
    persona = interview.personas[patient.random.pick(shares, "persona")]
    if patient.died or _is_in(interview.silent, patient, now):
        return Account(person.age, person.sex, persona.manner, False, "", ())

    opening = f"{patient.catalogue.complaints[complaint].spoken} {persona.aside}".strip()
    manner = persona.manner
    if course := patient.course:
        opening, manner = course.opening, course.persona
    symptoms = list(_symptoms(patient, complaint, now))
    told = [fact for fact in symptoms if fact.volunteered][: persona.volunteers]
    facts = [
        _onset(patient, complaint, now),
        *(replace(fact, volunteered=fact in told) for fact in symptoms),
        *_sensations(patient, now),
        *_record(patient),
        *(
            Fact(name, each.says, each.cues, alone=each.alone)
            for name, each in interview.topics.items()
        ),
    ]
    if _is_in(confused := interview.confused, patient, now):
        manner = f"{manner} {confused.manner}"
        facts = [
            replace(fact, says=confused.says, volunteered=False)
            if patient.random.happens(confused.forgets, "forgets", fact.topic)
            else fact
            for fact in facts
        ]
    return Account(person.age, person.sex, manner, True, opening, tuple(facts), persona.unsure)


def _is_in(state: Impairment, patient: Patient, now: Seconds) -> bool:
    shown = patient.read(now, state.shows)
    return (
        any(patient.level(name, now) < limit for name, limit in state.below.items())
        or any(patient.level(name, now) > limit for name, limit in state.above.items())
        or any(shown[name] in values for name, values in state.shows.items())
        or not patient.catalogue.factors(patient.person.history).isdisjoint(state.has)
    )


def _onset(patient: Patient, complaint: str, now: Seconds) -> Fact:
    """Return the fact that dates this illness and its present symptoms, and nothing else."""
    catalogue = patient.catalogue
    cues, came_with = catalogue.interview.cues, catalogue.complaints[complaint]
    about = [*cues.illness, came_with.name, *came_with.words]
    for name, finding in catalogue.findings.items():
        if (lay := finding.lay) and (
            name in came_with.covers
            or (not lay.lasting and patient.read(now, [name])[name] != finding.normal)
        ):
            about += lay.cues
    says = f"It started about {_span(now - patient.felt_since)} ago."
    return Fact("Onset", says, cues.onset, about=tuple(about), not_about=cues.medicines)


def _symptoms(patient: Patient, complaint: str, now: Seconds) -> Iterator[Fact]:
    findings, illness, person = patient.catalogue.findings, patient.illness, patient.person
    history = patient.catalogue.factors(person.history)
    came_with = patient.catalogue.complaints[complaint]
    written = {
        name
        for presentation in (illness.condition, *illness.condition.stages.values())
        for name in presentation.findings
    }
    # A condition whose author gave it no symptoms has unknown ones, which must not be denied.
    is_described = any(findings[name].category == "symptom" for name in written)
    for name, finding in findings.items():
        if not (lay := finding.lay):
            continue
        value = str(patient.read(now, [name])[name])
        if value == finding.normal:
            value = next((v for past, v in lay.from_history.items() if past in history), value)
        cues = lay.cues + (patient.catalogue.interview.cues.site if lay.hurts else ())
        cues += lay.more_cues.get(value, ())
        is_too_old = lay.up_to_age is not None and person.age > lay.up_to_age
        if lay.sex not in (None, person.sex) or (is_too_old and name not in written):
            yield Fact(finding.name, _DOES_NOT_APPLY, lay.cues)
        elif value != finding.normal:
            is_news = not (lay.only_if_asked or name in came_with.covers)
            yield Fact(finding.name, lay.says[value], cues, is_news)
        elif name in came_with.covers and (illness.stage.presents or lay.lasting):
            yield Fact(finding.name, came_with.spoken, cues)
        elif is_described or name in written or lay.from_history:
            yield Fact(finding.name, lay.says[value], lay.cues + lay.more_cues.get(value, ()))


def _sensations(patient: Patient, now: Seconds) -> Iterator[Fact]:
    for name, sensation in patient.catalogue.interview.sensations.items():
        measure = patient.catalogue.measures[name]
        low, high = measure.possible
        level = round(max(low, min(high, patient.level(name, now))))
        band = max((each for each in sensation.says if each <= level), default=min(sensation.says))
        yield Fact(measure.name, sensation.says[band].replace("{}", str(level)), sensation.cues)


def _record(patient: Patient) -> Iterator[Fact]:
    catalogue, history = patient.catalogue, patient.person.history
    cues = catalogue.interview.cues
    problems = _listed(catalogue.problems, (each.term for each in history.problems))
    past = history.past or CodedPast()
    others = [what for what, _ in past.other_medicines]
    medicines = _listed(catalogue.medicines, history.medicines, others)
    allergies = _listed(catalogue.allergens, history.allergies, past.other_allergies)
    name = f"{patient.person.given} {patient.person.family}"
    yield Fact("Name", f"My name is {name}.", cues.name, about=())
    yield Fact("Age", f"I'm {patient.person.age}.", cues.age)
    yield Fact(
        "Past problems",
        f"I have a history of {problems}." if problems else "I have no illnesses that I know of.",
        (*cues.problems, *_names(catalogue.problems)),
    )
    yield Fact(
        "Medicines",
        f"I take {medicines}." if medicines else "I don't take any regular medicines.",
        (*cues.medicines, *_names(catalogue.medicines)),
    )
    yield Fact(
        "Allergies",
        f"I'm allergic to {allergies}." if allergies else "I have no allergies that I know of.",
        cues.allergies,
    )


def _listed(terms: Mapping[str, Term], ids: Iterable[str], others: Sequence[Concept] = ()) -> str:
    names = list(dict.fromkeys(terms[each].lay or terms[each].name.lower() for each in ids))
    names += (each.title.lower() for each in others if each.title)
    names += ["something that I can't name"] if any(not each.title for each in others) else []
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def _names(terms: Mapping[str, Term]) -> Iterator[str]:
    """Yield every term's names, since asking after any one gets the patient's own list."""
    for id, term in terms.items():
        # An id of several words is shorthand, which may read as a question about a habit.
        yield from filter(None, (None if "-" in id else id, term.name, term.lay))


def _span(elapsed: Seconds) -> str:
    _, step, size, unit = next(row for row in _SPANS if max(0, elapsed) >= row[0])
    return f"{step * max(1, round(elapsed / size / step))} {unit}"
