"""What safely follows from the facts on a business licence."""

from stdnum.cn import uscc

from waypost import Error

from . import regions
from .profile import LegalForm, Profile

# The first match wins: a branch's type also names its parent's, as in 有限责任公司分公司.
FORMS: list[tuple[str, LegalForm]] = [
    ("分公司", "branch"),
    ("分支机构", "branch"),
    ("个体", "individual_business"),
    ("个人独资企业", "sole_proprietorship"),
    ("合伙", "partnership"),
    ("农民专业合作社", "cooperative"),
    ("民办非企业", "non_enterprise"),
    ("有限责任公司", "company"),
    ("股份有限公司", "company"),
]


def place_of(profile: Profile) -> str:
    """The most exact place that the stated region, the address and the credit code agree on."""
    try:
        stated = "" if profile.region is None else regions.named(profile.region, whole=False)
    except ValueError as error:
        raise Error("invalid_input", f"region {error}.") from None
    addressed = regions.of_address(profile.address or "")
    if not (stated.startswith(addressed) or addressed.startswith(stated)):
        raise Error(
            "invalid_input",
            f"region is {regions.name(stated)}, but the address is in {regions.name(addressed)}. "
            "Correct one of them, or leave region out.",
        )
    place = max(stated, addressed, key=len)
    # A business keeps its code when it moves, so the code may add detail but never overrules.
    registered = regions.of_credit_code(profile.credit_code or "")
    return registered if len(place) < 4 and registered.startswith(place) else place


def legal_form_of(profile: Profile) -> LegalForm | None:
    company_type = "".join((profile.company_type or "").split())
    printed = next((form for words, form in FORMS if words in company_type), None)
    if printed and profile.legal_form and printed != profile.legal_form:
        raise Error(
            "invalid_input",
            f"legal_form is {profile.legal_form}, but company_type says {printed}. "
            "Correct one of them, or leave legal_form out.",
        )
    credit_code = profile.credit_code or ""
    individual = uscc.is_valid(credit_code) and uscc.compact(credit_code).startswith("92")
    return profile.legal_form or printed or ("individual_business" if individual else None)
