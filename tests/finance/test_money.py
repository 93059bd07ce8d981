import pytest
from hypothesis import given
from hypothesis import strategies as st

from waypost import Error
from waypost_finance.money import Currency


@pytest.mark.parametrize(
    ("amount", "code", "minor", "shown"),
    [
        ("30", "CNY", 3000, "30.00 CNY"),
        ("0.1", "USD", 10, "0.10 USD"),
        ("10000.00", "JPY", 10000, "10000 JPY"),
        ("1.005", "KWD", 1005, "1.005 KWD"),
        ("999999999999.9999", "CLF", 9999999999999999, "999999999999.9999 CLF"),
    ],
)
def test_amounts_are_in_the_currencys_own_minor_units(amount, code, minor, shown):
    currency = Currency.from_code(code)
    assert currency.to_minor(amount) == minor
    assert currency.show(minor) == shown


@pytest.mark.parametrize(
    ("amount", "code", "cause"),
    [
        ("0.00", "CNY", "above zero"),
        ("0.001", "CNY", "too precise"),
        ("1.5", "JPY", "too precise"),
        ("1." + "0" * 35 + "1", "USD", "too precise"),
        ("1000000000000", "CNY", "too large"),
        ("9" * 40, "CNY", "too large"),
        ("1", "RMB", "ISO 4217"),
        ("1", "XAU", "no minor unit"),
    ],
)
def test_an_amount_that_cannot_be_booked_exactly_is_refused(amount, code, cause):
    with pytest.raises(Error, match=f"invalid_input: .*{cause}"):
        Currency.from_code(code).to_minor(amount)


@given(st.integers(1, 10**12 - 1), st.sampled_from(["JPY", "CNY", "KWD", "CLF"]))
def test_amounts_survive_the_round_trip(minor, code):
    currency = Currency.from_code(code)
    assert currency.to_minor(str(currency.to_major(minor))) == minor
