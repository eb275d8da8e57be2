"""Criteria that look back over a stay."""

from hypothesis import given
from hypothesis import strategies as st

from twin.care.criteria import Facts, as_test
from twin.spec.criteria import Criteria
from twin.time import HOUR

NOW = 48 * HOUR


def meets(facts, **criteria):
    return as_test(Criteria.model_validate(criteria))(facts)


def inpatient(**known):
    return Facts("fever", 70, "female", frozenset(), now=NOW, **known)


@given(st.dictionaries(st.integers(0, 48), st.floats(36, 40)), st.integers(1, 48))
def test_a_fever_counts_for_as_long_as_the_span_whatever_came_after_it(by_hour, hours):
    charted = [(hour * HOUR, {"temperature": by_hour[hour]}) for hour in sorted(by_hour)]
    facts = inpatient(charted=[*charted, (NOW, {"pain": 2})])
    lately = [value for hour, value in by_hour.items() if hour >= 48 - hours]

    assert meets(facts, within=f"{hours} h", above={"temperature": 38}) == any(
        x > 38 for x in lately
    )
    assert meets(facts, within=f"{hours} h", below={"temperature": 37}) == any(
        x < 37 for x in lately
    )


def test_a_diagnosis_is_new_only_while_it_stands():
    made = {"sepsis": NOW - 3 * HOUR}
    standing, refuted = inpatient(made=made, diagnosed={"sepsis"}), inpatient(made=made)

    assert meets(standing, diagnosed=["sepsis"], within="4 h")
    assert not meets(standing, diagnosed=["sepsis"], within="2 h")
    assert not meets(refuted, diagnosed=["sepsis"], within="4 h")


def test_a_medicine_that_was_never_given_is_above_no_dose():
    facts = inpatient(doses={"norepinephrine": 21})

    assert meets(facts, dosed_above={"norepinephrine": 18})
    assert not meets(facts, dosed_above={"norepinephrine": 21})
    assert not meets(facts, dosed_above={"vasopressin": 0.01})
