import pytest

from fhir_adapters.outcomes import Invalid, TooLarge
from fhir_adapters.repository import MAX_BODY_BYTES, dump, parse


@pytest.mark.parametrize("number", [b"1.50", b"100", b"0.000", b"123456789012345678901234567890"])
def test_a_number_keeps_its_precision(number):
    assert dump(parse(b'{"value":%s}' % number)) == b'{"value":%s}' % number


def test_a_byte_order_mark_is_passed_over():
    assert parse(b'\xef\xbb\xbf{"id": "a"}') == {"id": "a"}


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"[]",
        b'{"a": NaN}',
        b'{"a": "\\ud800"}',
        b'{"a": "\xff"}',
        b'{"a": 1e-99999999999999999999}',
        pytest.param(b'{"a":' * 65 + b"1" + b"}" * 65, id="deep"),
        pytest.param(b'{"a":' + b"[" * 5000 + b"]" * 5000 + b"}", id="deeper"),
    ],
)
def test_only_a_shallow_json_object_is_read(body):
    with pytest.raises(Invalid):
        parse(body)


def test_an_oversized_body_is_refused():
    with pytest.raises(TooLarge):
        parse(b"{}" + b" " * MAX_BODY_BYTES)
