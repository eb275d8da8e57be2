"""What is typed in a YAML file is what is read, whichever kind of file it is."""

from datetime import datetime

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from connectors.smart import load_clients
from fhir_adapters.site import read_site
from tests.hospitals import DEFAULT
from twin.errors import InputError
from twin.spec.document import read_document
from twin.spec.loading import load_scenario, load_stress, read_product
from twin.spec.yaml_text import to_yaml

RETYPED = ["001230", "038.90", "3:10", "101_2", "0x1F", "1.0e+3", "+5", ".inf", "NO", "on"]
RETYPED += ["true", "2026-03-02", "2026-13-45", "=", "<<"]


@pytest.fixture
def file(tmp_path):
    def file(text):
        (path := tmp_path / "ours.yaml").write_text(text, encoding="utf-8")
        return path

    return file


@pytest.mark.parametrize("text", RETYPED)
def test_text_stays_as_typed_in_every_kind_of_file(file, text):
    codes = f"codes: {{observation: {{system: 'a:b', codes: {{glucose: {text} }}}}}}"
    site = read_site(file(f"{codes}\nlocations:\n  ed-bed1: {text}"), DEFAULT)
    product = read_product(file(f"alerts:\n- code: {text}\n  triage: 2"), DEFAULT)
    stress = load_stress(file(f"name: {text}\nlasts: 1 h\nlost_replies: 0.5"), DEFAULT)
    apps = load_clients(file(f"clients:\n  {text}x:\n    scopes: system/*.rs\n    secret: {text}"))

    assert site.codes["observation"].codes == {"glucose": text}
    assert site.locations["ed-bed1"] == product.alerts[0].code == stress.name == text
    assert apps.clients[f"{text}x"].secret == text


def test_a_scenario_has_decimal_numbers_and_names_as_typed(file):
    scenario = load_scenario(
        file(
            "seed: 010\nname: 1.10\nstart: 2026-03-06 22:00:00 -06:00\n"
            "case_mix: {sepsis: 012, rash: 1e-1}\n"
            "hospital: {beds: {ed: 020}, workflows: {nursing: {needs_bed: no}}}\n"
            "care: {nursing: {on: {order: [ecg]}, 007: {order: [ecg]}}}\n"
            "catalogue: {problems: {gout: {icd9_prefixes: [274.00, 042]}}}"
        )
    )

    assert (scenario.seed, scenario.name, scenario.hospital.beds["ed"]) == (10, "1.10", 20)
    assert (scenario.case_mix["sepsis"], scenario.case_mix["rash"]) == (12, 0.1)
    assert scenario.start == datetime.fromisoformat("2026-03-07T04:00Z")
    assert scenario.hospital.workflows["nursing"].needs_bed is False
    assert {"on", "007"} <= scenario.care.nursing.keys()
    assert scenario.catalogue.problems["gout"].icd9_prefixes == ("274.00", "042")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("seed: 0x10", ':1: seed: "0x10" is not a whole number'),
        ("seed: 3:10", ':1: seed: "3:10" is not a whole number'),
        ("hospital: {beds: {ed: yes}}", '"yes" is not a whole number'),
        ("hospital: {staff: {nurse: many}}", '^[^\n]*"many" is not a whole number[^\n]*$'),
        ("case_mix:\n  sepsis: 1,5", ':2: case_mix.sepsis: "1,5" is not a number'),
        ("start: 2600-01-01T00:00Z", ":1: start: .* 2500-01-01"),
        ("start: 20260306", ":1: start: .* like 2026-03-06T22:00:00-06:00"),
        ("seed: 1\nname: !!binary aGk=", ":2: .* tag"),
        ("seed: 1\n? [a, b]\n: 1", ":2: .* key"),
        ("seed: 1\n---\nseed: 2", ":2: .* one document"),
        ("```yaml\nseed: 1\n```", ":1: .* ``` line"),
    ],
)
def test_what_could_be_misread_is_refused(file, text, message):
    with pytest.raises(InputError, match=message):
        load_scenario(file(text))


def test_a_file_in_another_encoding_is_refused_with_its_line(file):
    (path := file("")).write_bytes("time_zone: UTC\nname: Hôpital Nord".encode("cp1252"))

    with pytest.raises(InputError, match=r"ours.yaml:2: .*UTF-8"):
        read_site(path, DEFAULT)


LONG = "x" * 500_000
HEIRS = ", ".join(f"c{n}: {{extends: rash}}" for n in range(30))


@pytest.mark.parametrize(
    "text",
    [
        f"name: &a {LONG}\ncare: {{ward: {{daily: [{'*a, ' * 30}]}}}}",
        f"name: &a {LONG}\ncare: {{triage: [{'{*a : 1}, ' * 30}]}}",
        f"conditions: {{rash: {{source: {LONG}}}, {HEIRS}}}",
        "name: &a [*a]",
        f"stresses: [{'ct-failure, ' * 1000}]",
    ],
    ids=["values", "keys", "extends", "itself", "stresses"],
)
def test_a_small_file_cannot_expand_into_a_huge_scenario(file, text):
    with pytest.raises(InputError, match=r"ours.yaml.* the limit of") as raised:
        load_scenario(file(text))

    assert len(str(raised.value)) < 500


def test_a_files_source_cannot_expand_into_a_huge_scenario(file, tmp_path):
    (tmp_path / "catalogue").mkdir()
    entries = ", ".join(f"o{n}: {{}}" for n in range(30))
    (tmp_path / "catalogue/more.yaml").write_text(f"source: {LONG}\norderables: {{{entries}}}")

    with pytest.raises(InputError, match=r"more.yaml.* the limit of"):
        load_scenario(file("seed: 1"))


TEXT = st.sampled_from([*RETYPED, "null", "~", ""]) | st.text(st.characters(codec="utf-8"))


@settings(max_examples=150, derandomize=True)
@given(texts=st.dictionaries(TEXT, TEXT), number=st.floats(allow_nan=False, allow_infinity=False))
@example(texts={"source": "a\x85b \u2028 c"}, number=1e-7)
def test_what_is_written_reads_back_the_same(tmp_path_factory, texts, number):
    path = tmp_path_factory.getbasetemp() / "written.yaml"
    path.write_text(to_yaml({"texts": texts, "number": number}), encoding="utf-8")
    read = read_document(path).data

    assert (read["texts"], float(read["number"])) == (texts, number)
