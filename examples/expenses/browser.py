"""Drives the office's web site in Chromium. No other module sees the password."""

import contextlib
import shutil
from collections.abc import Iterator
from typing import NamedTuple

from claims import Form
from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import FilePayload, Page, sync_playwright

from waypost import Error, File, setting

CHROMIUM = setting("CHROMIUM") or shutil.which("chromium")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
URL = setting("OFFICE_URL") or "http://127.0.0.1:8710"

if not CHROMIUM:
    raise Error("not_installed", "There is no chromium on PATH. Install it, or name it in WAYPOST_CHROMIUM.")
if not setting("OFFICE_PASSWORD"):
    raise Error("invalid_input", "Set WAYPOST_OFFICE_PASSWORD, or WAYPOST_OFFICE_PASSWORD_FILE.")


class Entry(NamedTuple):
    number: str
    status: str


def submit(form: Form, attachments: list[tuple[File, bytes]]) -> None:
    with _signed_in() as page:
        # An earlier try may have arrived while the clerk was being asked about it.
        if _entry(page, form.reference):
            return
        with _trying("fill in the claim"):
            page.get_by_role("link", name="New claim").click()
            _fill(page, "Employee", form.employee)
            _fill(page, "Purpose", form.purpose)
            _fill(page, "Reference", form.reference)
            _fill(page, "Details", "\n".join(map(str, form.items)))
            _fill(page, "Amount", f"{form.total:.2f}")
            _attach(page, "Receipts", attachments)
        with _trying("submit the claim"):
            page.get_by_role("button", name="Submit").click()
            page.get_by_role("table", name="Claims").wait_for()


def find(reference: str) -> Entry | None:
    with _signed_in() as page:
        return _entry(page, reference)


def _fill(page: Page, label: str, text: str) -> None:
    field = page.get_by_label(label)
    field.fill(text)
    # A field may silently cut its text. With half a reference the claim would not be found, and be sent again.
    if field.input_value().split() != text.split():
        raise Error("page_changed", f"The office's form did not take the whole of {label}.")


def _attach(page: Page, label: str, attachments: list[tuple[File, bytes]]) -> None:
    field = page.get_by_label(label)
    field.set_input_files(
        [FilePayload(name=file.name, mimeType=file.media_type, buffer=data) for file, data in attachments]
    )
    # Playwright does not mind a field that takes no files.
    if field.evaluate("field => field.files?.length") != len(attachments):
        raise Error("page_changed", f"The office's form did not take the whole of {label}.")


def _entry(page: Page, reference: str) -> Entry | None:
    with _trying("read the list of claims"):
        page.wait_for_load_state()
        columns = page.get_by_role("columnheader").all_inner_texts()
        row = page.get_by_role("row").filter(has=page.get_by_role("cell", name=reference, exact=True))
        cells = dict(zip(columns, row.get_by_role("cell").all_inner_texts(), strict=False))
    # A list that no longer shows references must not be taken for one without this claim.
    if not {"Number", "Reference", "Status"} <= set(columns):
        raise Error("page_changed", "The office's list of claims lacks Number, Reference or Status.")
    return Entry(cells["Number"], cells["Status"].lower()) if cells else None


@contextlib.contextmanager
def _signed_in() -> Iterator[Page]:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET).new_page()
        with _trying("open the office's site", "office_down"):
            if (response := page.goto(URL)) and response.status >= 500:
                raise Error("office_down", f"The office's site answers with status {response.status}.")
        with _trying("sign in"):
            page.get_by_label("User").fill(setting("OFFICE_USER") or "robot")
            page.get_by_label("Password").fill(setting("OFFICE_PASSWORD") or "")
            page.get_by_role("button", name="Sign in").click()
            page.get_by_role("table", name="Claims").wait_for()
        yield page


@contextlib.contextmanager
def _trying(what: str, code: str = "page_changed") -> Iterator[None]:
    """Playwright's errors quote what was typed, so neither their text nor their traceback goes further."""
    try:
        yield
    except PlaywrightError as error:
        raise Error(code, f"The browser could not {what} ({type(error).__name__}).") from None
