"""Words what was observed: vital signs, the examination, laboratory results and studies."""

from collections.abc import Iterable, Iterator

from twin.events import Completed, Measured
from twin.notes.note import Fact
from twin.notes.pen import NOTHING, Line, Pen, Text, joined, lowered
from twin.notes.record import Reading
from twin.spec.notes import FindingWording, MeasureWording
from twin.time import Seconds

_PLAIN_MEASURE, _PLAIN_FINDING = MeasureWording(quoted="far-out"), FindingWording()
_MOVED = 0.1  # the share by which a value must change to have risen or fallen; assumed


def amount(pen: Pen, reading: Reading, with_unit: bool = True) -> Text:
    name, value = reading.name, float(reading.value)
    fact = Fact("measure", name, value, time=reading.time)
    if local := pen.style.units.get(name):
        value = value * local.times + local.plus
        return Text(f"{value:.{local.decimals}f} {pen.unit(local.unit)}", (fact,))
    measure = pen.catalogue.measures[name]
    after = pen.catalogue.note_measures.get(name, _PLAIN_MEASURE).unit
    if after is None:
        after = f" {pen.unit(measure.unit)}".rstrip() if with_unit else ""
    return Text(f"{value:.{measure.decimals}f}{after}", (fact,))


def label(pen: Pen, name: str, in_a_list: bool = False) -> str:
    wording = pen.catalogue.note_measures.get(name, _PLAIN_MEASURE)
    short = wording.short if in_a_list or pen.is_terse else None
    return short or wording.name or lowered(pen.catalogue.measures[name].name)


def measured(pen: Pen, reading: Reading) -> Text:
    """Write a value in a list. A terse writer leaves out the unit of a common one."""
    is_common = reading.name in pen.catalogue.note_measures
    value = amount(pen, reading, not (pen.is_terse and is_common))
    return Text(f"{label(pen, reading.name, True)} {value.words}", value.facts)


def flag(pen: Pen, reading: Reading) -> str:
    return pen.catalogue.measures[reading.name].flag(float(reading.value))


def is_far_out(pen: Pen, reading: Reading) -> bool:
    """Say whether a value is so abnormal that a writer would remark on it."""
    wording = pen.catalogue.note_measures.get(reading.name, _PLAIN_MEASURE)
    if wording.quoted == "never":
        return False
    value, (low, high) = float(reading.value), pen.catalogue.measures[reading.name].normal
    is_low = low is not None and value < low - wording.far * abs(low)
    is_high = high is not None and value > high + wording.far * abs(high)
    return is_low or is_high or len(flag(pen, reading)) > 1


def vital_signs(pen: Pen, taken: Measured) -> Text:
    """Write one set, in the order of the wording."""
    catalogue, values, said = pen.catalogue, taken.values, []
    readings = {name: Reading(name, v, taken.time, taken.time) for name, v in values.items()}
    for name, wording in catalogue.note_measures.items():
        if name in readings and wording.quoted == "always":
            reading, under = readings.pop(name), readings.pop(wording.over or "", None)
            said.append(_pair(pen, reading, under) if under else measured(pen, reading))
        elif wording.zero and name not in values and _is_always_looked_at(pen, name):
            said.append(Text(wording.zero, (Fact("measure", name, 0.0, time=taken.time),)))
    return joined([*said, *(measured(pen, r) for r in readings.values() if is_far_out(pen, r))])


def _pair(pen: Pen, reading: Reading, under: Reading) -> Text:
    name = pen.catalogue.note_measures[reading.name].pair or label(pen, reading.name, True)
    return joined([Text(name), joined([amount(pen, reading), amount(pen, under, False)], "/")], " ")


def _is_always_looked_at(pen: Pen, name: str) -> bool:
    return name in pen.style.hospital.emergency.vitals and not pen.catalogue.measures[name].skipped


def described(pen: Pen, taken: Measured, normal_too: bool = False) -> Text:
    """Say what a set of vital signs makes the patient, such as febrile and tachycardic."""
    said = []
    for name, value in taken.values.items():
        if wording := pen.catalogue.note_measures.get(name):
            words = {"L": wording.low, "H": wording.high, "N": normal_too and wording.normal}
            if word := words[pen.catalogue.measures[name].flag(float(value))[0]]:
                said.append(Text(str(word), (Fact("measure", name, value, time=taken.time),)))
    return pen.all_of(said)


def ranges(pen: Pen, since: Seconds) -> Text:
    """Write the least and the most of each vital sign that left its normal range in a span."""
    said = []
    for name, wording in pen.catalogue.note_measures.items():
        if (wording.low or wording.high) and (readings := pen.stay.reported(name, since)):
            low, high = _extremes(readings)
            if low.value != high.value and {flag(pen, low), flag(pen, high)} != {"N"}:
                ends = {"low": amount(pen, low), "high": amount(pen, high)}
                said.append(pen.say("range", name=label(pen, name), **ends))
    return joined(said)


def _extremes(readings: Iterable[Reading]) -> tuple[Reading, Reading]:
    in_order = sorted(readings, key=lambda each: float(each.value))
    return in_order[0], in_order[-1]


def found(pen: Pen, reading: Reading) -> Text:
    """Write a finding's value, with no label."""
    name, value = reading.name, str(reading.value)
    variants = pen.catalogue.note_findings.get(name, _PLAIN_FINDING).says.get(value)
    plain = lowered(pen.catalogue.findings[name].values[value])
    fact = Fact("finding", name, value, time=reading.time)
    return Text(pen.pick(variants, name) if variants else plain, (fact,))


def not_found(pen: Pen, reading: Reading) -> Text:
    """Deny some of the values that a finding did not have."""
    name, wording = reading.name, pen.catalogue.note_findings.get(reading.name, _PLAIN_FINDING)
    values = pen.catalogue.findings[name].values
    absent = [
        Text(words, (Fact("finding", name, value, "denied", time=reading.time),))
        for value, words in wording.absent.items()
        if value != reading.value and value in values and pen.sometimes(name, value)
    ]
    return pen.say("absent", things=pen.any_of(absent))


def heading(pen: Pen, name: str) -> str:
    labels = pen.catalogue.note_findings.get(name, _PLAIN_FINDING).label
    return pen.pick(labels, name, "label") if labels else pen.catalogue.findings[name].name


def labelled(pen: Pen, reading: Reading, negatives: bool = False) -> Text:
    name = reading.name
    is_normal = reading.value == pen.catalogue.findings[name].normal
    denied = not_found(pen, reading) if negatives and is_normal else NOTHING
    return pen.say("labelled", label=heading(pen, name), text=joined([found(pen, reading), denied]))


def of_part(pen: Pen, readings: Iterable[Reading], part: str) -> list[Reading]:
    """Keep the bedside findings that belong in one part of a note."""
    findings, wording = pen.catalogue.findings, pen.catalogue.note_findings
    return [
        each
        for each in readings
        if each.name in findings
        and findings[each.name].category == "exam"
        and wording.get(each.name, _PLAIN_FINDING).part == part
    ]


def examination(pen: Pen, readings: Iterable[Reading]) -> list[Text]:
    return [labelled(pen, each, True) for each in of_part(pen, readings, "examination")]


def readings_of(result: Completed) -> list[Reading]:
    return [Reading(n, v, result.performed, result.time) for n, v in result.values.items()]


def scores(pen: Pen, readings: Iterable[Reading]) -> Text:
    """Write the abnormal scores that an examination gave."""
    measures = pen.catalogue.measures
    wanted = (r for r in readings if r.name in measures and measures[r.name].category == "survey")
    return joined(measured(pen, each) for each in wanted if flag(pen, each) != "N")


def laboratory(pen: Pen, since: Seconds, until: Seconds) -> Iterator[list[Reading]]:
    """Yield the readings of each laboratory measure that is worth quoting, the common first."""
    measures, wording = pen.catalogue.measures, pen.catalogue.note_measures
    known = pen.stay.readings
    for name in [n for n in wording if n in known] + [n for n in known if n not in wording]:
        if name in measures and measures[name].category == "laboratory":
            readings = pen.stay.reported(name, since, until)
            quoted = wording.get(name, _PLAIN_MEASURE).quoted
            if readings and (quoted == "always" or any(is_far_out(pen, each) for each in readings)):
                yield readings


def with_previous(pen: Pen, reading: Reading) -> Text:
    """Write a result and, if either is abnormal, the one before it."""
    text = measured(pen, reading)
    was = next(
        (r for r in reversed(pen.stay.readings[reading.name]) if r.time < reading.time), None
    )
    if was and was.value != reading.value and {flag(pen, reading), flag(pen, was)} != {"N"}:
        return pen.say("with-previous", now=text, was=amount(pen, was, False))
    return text


def trend(pen: Pen, readings: list[Reading]) -> Text:
    """Tell in a sentence how a measure went: its first value, its worst and its last."""
    first, last, name = readings[0], readings[-1], label(pen, readings[0].name)
    if len(readings) == 1:
        return pen.say("one-value", name=name, value=amount(pen, first), date=pen.date(first.time))
    ends = {"first": amount(pen, first, False), "last": amount(pen, last)}
    turns = []
    wording = pen.catalogue.note_measures.get(first.name, _PLAIN_MEASURE)
    for phrase, worst in zip(("dipped", "peaked"), _extremes(readings), strict=True):
        is_beyond = flag(pen, worst)[0] == ("L" if phrase == "dipped" else "H")
        matters = phrase == "peaked" or wording.low or not wording.high or is_far_out(pen, worst)
        if is_beyond and matters and worst.value not in (first.value, last.value):
            turns.append(
                pen.say(phrase, worst=amount(pen, worst, False), date=pen.date(worst.time))
            )
    if turns:
        return pen.say("turned", name=name, turns=pen.all_of(turns), **ends)
    if first.value == last.value:
        return pen.say(
            "same", name=name, value=Text(ends["last"].words, joined(ends.values()).facts)
        )
    change = float(last.value) - float(first.value)
    is_level = abs(change) <= _MOVED * abs(float(first.value))
    if is_level and flag(pen, first) == flag(pen, last):
        return pen.say("level", name=name, **ends)
    return pen.say("rose" if change > 0 else "fell", name=name, **ends)


def studies(pen: Pen, since: Seconds, until: Seconds) -> list[Line]:
    """Write the results in a span that are words: imaging, tracings, cultures and the like.

    A repeat that showed the same as the time before is left out.
    """
    lines: list[Line] = []
    shown: dict[str, object] = {}
    for result in pen.stay.results:
        kind = pen.catalogue.orderables[result.orderable].kind
        if since <= result.time <= until and kind in ("lab", "imaging", "study"):
            if shown.get(result.orderable) != result.values and (text := study(pen, result)):
                lines.append([text])
            shown[result.orderable] = result.values
    return lines


def study(pen: Pen, result: Completed) -> Text:
    readings = [each for each in readings_of(result) if isinstance(each.value, str)]
    if not readings:
        return NOTHING
    orderable, said = pen.catalogue.orderables[result.orderable], [found(pen, r) for r in readings]
    if orderable.kind == "lab" and len(readings) > 1:  # a panel, which is grouped by result
        groups: dict[str, list[Text]] = {}
        for reading, text in zip(readings, said, strict=True):
            name = pen.name(heading(pen, reading.name), *text.facts)
            groups.setdefault(text.words, []).append(name)
        said = [joined([joined(names), Text(words)], " ") for words, names in groups.items()]
    done = Fact("order", result.orderable, status="done", time=result.performed)
    name = pen.name(orderable.name, done)
    return pen.say("study", name=name, date=pen.date(result.performed), shows=joined(said, "; "))
