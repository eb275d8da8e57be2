import pytest

from fhir_adapters.outcomes import Forbidden, Gone, Invalid, NotFound
from fhir_adapters.repository import parse
from fhir_adapters.repository.cursor import read_cursor
from tests.fhir_adapters.reading.charts import coded, names, params, resource, to

LABS = "user/Observation.rs?category=lab"


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("Patient", "ann"),
        ("Observation?_count=1", "ann-lab ann-pulse"),
        ("Observation?_id=bob-lab", ""),
        ("Observation?encounter=bob-visit", ""),
        ("Observation?patient.name=bob", ""),
        ("Patient?_id:not=ann", ""),
        ("Practitioner", "doc"),
        ("Practitioner?_has:DiagnosticReport:performer:_id=ann-report", "doc"),
        ("Practitioner?_has:DiagnosticReport:performer:_id=bob-report", ""),
        ("Provenance", "entry-2 entry-3 entry-4 entry-5"),
        ("Provenance?target=Observation/bob-lab", ""),
        ("Observation/_history?_count=1", "ann-lab ann-pulse"),
        ("_history", "ann ann-lab ann-note ann-pulse ann-report ann-visit bed doc hospital"),
    ],
)
def test_a_patients_scope_finds_their_own_and_what_is_no_ones(ann, url, expected):
    assert ann.found(url) == expected


@pytest.mark.parametrize(
    "url",
    [
        "Patient?_id=bob",
        "Observation?patient=nobody",
        "Observation?subject=ann,Patient/bob",
        "Observation?patient._id=bob",
        "Provenance?patient=bob",
        "Location?_has:Encounter:location:patient=bob",
        "Observation/$lastn?patient=bob",
    ],
)
def test_naming_another_patient_is_forbidden(ann, url):
    with pytest.raises(Forbidden):
        ann.get(url)


@pytest.mark.parametrize(
    "ask",
    [
        lambda reader, who: reader.read("Patient", who),
        lambda reader, who: reader.read("Observation", f"{who}-lab"),
        lambda reader, who: reader.read("Observation", f"{who}-pulse", 1),
        lambda reader, who: reader.read("Observation", f"{who}-pulse", 10**30),
        lambda reader, who: reader.read("Binary", f"{who}-note"),
        lambda reader, who: reader.history("Observation", f"{who}-lab", ()),
        lambda reader, who: reader.everything(who, ()),
    ],
)
def test_another_patients_resource_looks_like_one_that_does_not_exist(chart, ann, ask):
    chart.enter("bob", deleted=[("Observation", "bob-lab")])

    def refusal(who):
        with pytest.raises(NotFound) as caught:
            ask(ann, who)
        return caught.type, str(caught.value).replace(who, "")

    assert refusal("bob") == refusal("cy")


@pytest.mark.parametrize(
    "url",
    [
        "Patient",
        "Encounter",
        "Provenance",
        "Encounter/_history",
        "Observation/ann-lab/_history",
        "Observation?patient.name=ann",
        "Observation?_has:DiagnosticReport:result:status=final",
        "Patient/ann/$everything?_type=Condition",
    ],
)
def test_a_type_needs_a_scope_with_the_permission(chart, url):
    with pytest.raises(Forbidden):
        chart.reader("user/Observation.s", "user/Patient.r", "user/Encounter.cud").get(url)


def test_a_reader_with_no_scope_gets_nothing(chart):
    reader = chart.reader("user/*.cud")

    for ask in (
        lambda: reader.read("Patient", "ann"),
        lambda: reader.read("Binary", "ann-note"),
        lambda: reader.get("_history"),
        lambda: reader.get("Observation/$lastn?patient=ann"),
        lambda: reader.check("Patient", ()),
        lambda: reader.export("Patient", reader.snapshot, limit=1),
    ):
        with pytest.raises(Forbidden):
            ask()


def test_includes_leave_out_what_is_not_granted(chart, ann):
    chart.put("DiagnosticReport", "mixed", "ann", result=[to("Observation/bob-lab")])
    labs = chart.reader(LABS, "user/DiagnosticReport.rs")

    assert ann.included("DiagnosticReport?_id=mixed&_include=*") == "ann"
    assert ann.included("Practitioner?_revinclude=*") == "ann-report"
    assert ann.included("Location?_revinclude=Encounter:location&_include:iterate=*") == (
        "ann ann-visit hospital"
    )
    assert labs.included("DiagnosticReport?_id=ann-report&_include=*") == "ann-lab"
    assert labs.included("Observation?patient=ann&_revinclude=*") == "ann-report"


def test_a_scopes_query_holds_on_every_path(chart):
    labs = chart.reader(LABS, *(f"user/{t}.rs" for t in ("Patient", "Provenance")))

    assert labs.get("Observation?_summary=count").total == 2
    assert labs.found("Observation") == labs.found("Observation/_history") == "ann-lab bob-lab"
    assert labs.found("Observation/$lastn?patient=ann") == "ann-lab"
    assert labs.found("Patient/ann/$everything") == "ann ann-lab"
    assert labs.found("Patient?_has:Observation:patient:code=hr") == ""
    assert labs.found("Provenance?patient=ann") == "entry-2 entry-3"
    assert labs.found("Provenance?target=ann-pulse") == ""
    assert names(labs.export("Observation", labs.snapshot, limit=9)) == "ann-lab bob-lab"
    assert parse(labs.read("Provenance", "entry-3").body)["target"] == [
        to("Observation/ann-lab/_history/1")
    ]
    for type, id in (("Observation", "ann-pulse"), ("Provenance", "entry-4")):
        with pytest.raises(NotFound):
            labs.read(type, id)


def test_scopes_add_up(chart):
    reader = chart.reader(LABS, "ann/Observation.rs")

    assert reader.found("Observation") == "ann-lab ann-pulse bob-lab"
    assert reader.found("Observation?patient=bob") == "bob-lab"


@pytest.mark.parametrize("query", ["colour=red", "_x=1", "_count=1", "date=x", "patient.name=ann"])
def test_a_scope_whose_query_cannot_be_applied_reaches_nothing(chart, query):
    assert chart.reader(f"user/Observation.rs?{query}").found("Observation") == ""


def test_each_version_is_judged_by_its_own_content(chart, ann):
    chart.put("Observation", "bob-lab", "ann")  # it was filed under the wrong patient
    chart.enter("ann", deleted=[("Observation", "bob-lab"), ("Observation", "bob-pulse")])

    assert [each.version for each in ann.all("Observation/bob-lab/_history")] == [3, 2]
    assert ann.found("Observation/_history") == "ann-lab ann-pulse bob-lab bob-lab"
    assert ann.read("Observation", "bob-lab", 2).version == 2
    with pytest.raises(NotFound):
        ann.read("Observation", "bob-lab", 1)
    with pytest.raises(Gone):
        ann.read("Observation", "bob-lab")


def test_binary_and_provenance_are_reached_through_their_patient(chart, anyone, ann):
    assert chart.reader("ann/Binary.r").read("Binary", "ann-note").type == "Binary"
    for type, own, other in (
        ("Binary", "ann-note", "bob-note"),
        ("Provenance", "entry-2", "entry-6"),
    ):
        assert ann.reaches("r", parse(ann.read(type, own).body))
        assert not ann.reaches("r", parse(anyone.read(type, other).body))
    for id in ("entry-1", "entry-6"):
        with pytest.raises(NotFound):
            ann.read("Provenance", id)
    with pytest.raises(NotFound):
        chart.reader("user/*.r?status=current").read("Binary", "ann-note")


def test_an_export_and_a_subscription_keep_to_the_compartment(ann):
    def export(**options):
        return names(ann.export("Observation", ann.snapshot, limit=9, **options))

    assert (export(), export(patients=["bob"])) == ("ann-lab ann-pulse", "")
    assert not ann.matches("Flag", params("patient.name=bob"), resource("Flag", "f", "bob"))
    with pytest.raises(Forbidden):
        ann.check("Observation", params("patient=bob"))


@pytest.mark.parametrize(
    ("permission", "new", "expected"),
    [
        ("c", resource("Observation", "o", "ann", category=[coded("lab")]), True),
        ("u", resource("Observation", "o", "ann", category=[coded("lab")]), False),
        ("c", resource("Observation", "o", "bob", category=[coded("lab")]), False),
        ("c", resource("Observation", "o", category=[coded("lab")]), False),
        ("c", resource("Observation", "o", "ann", category=[coded("vital")]), False),
        ("c", resource("Observation", "o", "ann", category=7), False),
        ("r", resource("Location", "bed"), True),
        ("r", {"resourceType": "Patient"}, False),
        ("r", resource("Group", "census"), False),
    ],
)
def test_what_a_grant_reaches(chart, permission, new, expected):
    reader = chart.reader("ann/Observation.c?category=lab", "ann/*.r")

    assert reader.reaches(permission, new) is expected


@pytest.mark.parametrize(
    "url",
    [
        "Observation?_sort=date&",
        "Observation?patient=bob&",
        "Observation/_history?",
        "Observation/$lastn?patient=bob&",
        "Patient/bob/$everything?",
    ],
)
def test_a_borrowed_or_forged_cursor_shows_nothing_more(anyone, ann, url):
    cursor = read_cursor([("_cursor", anyone.get(f"{url}_count=1").next)])

    for after in range(1, ann.snapshot + 2):
        forged = cursor._replace(after=after).encode()
        try:
            page = ann.get(f"{url.partition('?')[0]}?_cursor={forged}")
        except (Forbidden, Invalid, NotFound):
            continue
        assert "bob" not in names(page.versions)


def test_a_cursor_cannot_resume_from_a_hidden_resource(anyone, ann):
    at_bobs = anyone.get("Observation?_sort=-_id&_count=1").next

    with pytest.raises(Invalid, match="_cursor"):
        ann.get(f"Observation?_cursor={at_bobs}")


@pytest.mark.parametrize(
    "url", ["Observation?code=k", "Patient/ann/$everything", "Observation?_revinclude=*&code=k"]
)
def test_a_patients_scope_does_no_more_work_as_others_fill_the_chart(chart, url):
    reader = chart.reader(*(f"ann/{t}.rs" for t in ("Patient", "Observation", "DiagnosticReport")))

    def work():
        chart.commit()
        steps = []
        chart.db.set_progress_handler(lambda: steps.append(1), 1)
        reader.all(url)
        chart.db.set_progress_handler(None, 1)
        return len(steps)

    work()
    quiet = work()
    for number in range(500):
        chart.put("Observation", f"o{number}", "bob", code=coded("k"))
        chart.put("DiagnosticReport", f"r{number}", "bob")

    assert work() < quiet + 100
