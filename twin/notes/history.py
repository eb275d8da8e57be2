"""Words who the patient is, their past, and how they came in."""

from twin.notes import carried, treatments, values
from twin.notes.note import Fact
from twin.notes.pen import NOTHING, Line, Pen, Text, joined
from twin.notes.record import DiagnosisRecord, Reading
from twin.time import DAY, HOUR, Seconds

REMEMBERED = 30 * DAY  # for which an earlier stay is mentioned
_MOST_PROBLEMS = 4  # in an opening sentence


def diagnosis(pen: Pen, made: DiagnosisRecord, doubt: str = "suspected") -> Text:
    """Name a diagnosis, with any doubt about it. One that was refuted needs a phrase around it."""
    fact = Fact("diagnosis", made.name, stance=made.stance)
    name = pen.name(pen.catalogue.diagnoses[made.name].name, fact)
    return pen.say(doubt, diagnosis=name) if made.stance == "suspected" else name


def complaint(pen: Pen) -> Text:
    if not (name := pen.stay.complaint):
        return NOTHING
    return pen.name(pen.catalogue.complaints[name].name, Fact("complaint", name))


def reason(pen: Pen) -> Text:
    """Say why the patient is here: the chief diagnosis or, before there is one, the complaint."""
    return next((diagnosis(pen, each) for each in pen.stay.standing), None) or complaint(pen)


def problems(pen: Pen) -> list[Text]:
    terms = (each.term for each in pen.stay.person.history.problems)
    return [pen.name(pen.catalogue.problems[term].name, Fact("problem", term)) for term in terms]


def who(pen: Pen, with_history: bool = True) -> Text:
    person = pen.stay.person
    age = Text(str(person.age), (Fact("age", value=float(person.age)),))
    text = pen.say(person.sex, Fact("sex", value=person.sex), age=age)
    known = pen.all_of(problems(pen)[:_MOST_PROBLEMS]) if with_history else NOTHING
    return pen.say("with-history", who=text, problems=known) or text


def one_liner(pen: Pen) -> Text:
    """Sum up the case in the sentence that is copied from day to day."""
    pen = pen.copying("progress")
    if not (admitted := pen.stay.admitted):
        return pen.say("presents", who=who(pen), complaint=complaint(pen))
    date = pen.date(admitted.since)
    return pen.say("admitted-for", who=who(pen), date=date, reason=reason(pen)) or who(pen)


def past(pen: Pen) -> list[Line]:
    none = Fact("problem", stance="denied")
    more: list[Line] = [
        [each] for each in (carried.diagnoses(pen), carried.procedures(pen)) if each
    ]
    listed = joined(problems(pen)) or (NOTHING if more else pen.say("no-problems", none))
    return [[listed], *more] if listed else more


def home_medicines(pen: Pen) -> list[Line]:
    taken = (treatments.home_medicine(pen, name) for name in pen.stay.person.history.medicines)
    none = Fact("home-medicine", stance="denied")
    return [[joined([*taken, *carried.medicines(pen)], "; ") or pen.say("no-home-medicines", none)]]


def allergies(pen: Pen) -> list[Line]:
    allergens, names = pen.catalogue.allergens, pen.stay.person.history.allergies
    known = joined(pen.name(allergens[name].name, Fact("allergy", name)) for name in names)
    known = joined([known, *carried.allergies(pen)])
    return [[known or pen.say("no-allergies", Fact("allergy", stance="denied"))]]


def earlier_stay(pen: Pen) -> Text:
    earlier = pen.stay.earlier
    if not earlier:
        return carried.last_stay(pen, REMEMBERED)
    if pen.stay.arrived - earlier.left.time > REMEMBERED:
        return NOTHING
    left = earlier.left
    fact = Fact("outcome", value=left.outcome, status="earlier", time=left.time)
    phrase = "earlier-admission" if earlier.was_admitted else "earlier-visit"
    text = pen.say(phrase, fact, date=pen.date(left.time))
    if name := earlier.diagnosis:
        made = Fact("diagnosis", name, stance="suspected", status="earlier")
        then = pen.name(pen.catalogue.diagnoses[name].name, made)
        return pen.say("earlier-diagnosis", stay=text, diagnosis=then)
    return text


def left_emergency(pen: Pen) -> Seconds:
    return pen.stay.admitted.time if pen.stay.admitted else pen.stay.now


def first_readings(pen: Pen) -> list[Reading]:
    """Return the first of each measure and finding in the emergency department."""
    until = left_emergency(pen)
    return [each[0] for each in pen.stay.readings.values() if each[0].known <= until]


def present_illness(pen: Pen) -> list[Text]:
    """Tell how the patient came, and what they said of it."""
    stay, measures = pen.stay, pen.catalogue.measures
    if stay.admitted and not stay.complaint:
        date, phrase = pen.date(stay.admitted.since), f"came-{stay.admitted.kind}"
        if stay.admitted.since < stay.admitted.time:  # and so its diagnoses may be later ones
            phrase = "came-earlier"
        came = pen.say(phrase, who=who(pen), date=date, reason=_referred_for(pen))
        return [came or who(pen), earlier_stay(pen)]
    said = [pen.say("presents", who=who(pen), complaint=complaint(pen))]
    first = first_readings(pen)
    for each in first:
        if each.name in measures and measures[each.name].since_onset:
            fact = Fact("measure", each.name, each.value, time=each.time)
            said.append(pen.say("onset", fact, span=pen.span(float(each.value) * HOUR)))
    told = values.of_part(pen, first, "history")
    denied = [each for each in told if each.value == pen.catalogue.findings[each.name].normal]
    symptoms = pen.all_of(values.found(pen, each) for each in told if each not in denied)
    said.append(pen.say("reports", symptoms=symptoms))
    came_with = complaint(pen).words  # which no one writes that the patient denies
    absent = [text for each in denied if (text := _denied(pen, each)).words != came_with]
    return [*said, pen.say("denies", symptoms=pen.any_of(absent)), earlier_stay(pen)]


def _referred_for(pen: Pen) -> Text:
    """Name the diagnoses that came with someone who had no emergency visit here."""
    came = (each for each in pen.stay.diagnoses.values() if each.made <= left_emergency(pen))
    catalogue = pen.catalogue.diagnoses
    return pen.all_of(
        pen.name(catalogue[each.name].name, Fact("diagnosis", each.name, stance="suspected"))
        for each in came
    )


def _denied(pen: Pen, reading: Reading) -> Text:
    """Name a symptom that the patient does not have, by the label of its finding."""
    fact = Fact("finding", reading.name, reading.value, time=reading.time)
    return pen.name(values.heading(pen, reading.name), fact)


def emergency_care(pen: Pen) -> list[Text]:
    """Tell what was found and given before admission."""
    stay, until = pen.stay, left_emergency(pen)
    if not stay.complaint:
        return []
    said = []
    for first in stay.vitals[:1]:
        said.append(pen.say("on-arrival", vitals=values.vital_signs(pen, first)))
        said.append(pen.say("was", state=values.described(pen, first)))
    signs = values.of_part(pen, first_readings(pen), "examination")
    abnormal = (each for each in signs if each.value != pen.catalogue.findings[each.name].normal)
    notable = joined((values.labelled(pen, each) for each in abnormal), "; ")
    said.append(pen.say("notable-signs", signs=notable))
    results = (each[0] for each in values.laboratory(pen, stay.arrived, until))
    out = (values.measured(pen, each) for each in results if values.flag(pen, each) != "N")
    said.append(pen.say("notable-results", results=pen.all_of(out)))
    done = treatments.performed(pen, stay.arrived, until - 1, "medicine", "procedure")
    received = pen.all_of(treatments.given(pen, each) for each in done.values())
    return [*said, pen.say("emergency-treatment", treatments=received)]


def presentation(pen: Pen) -> list[Line]:
    """Give the story of the admission, which later notes copy word for word."""
    pen = pen.copying("admission")
    return [present_illness(pen), emergency_care(pen)]
