import json
import shutil

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from console.issuer import running_issuer
from harness import EVERYTHING, Mesh

PATIENCE_MILLISECONDS = 90_000
expect.set_options(timeout=PATIENCE_MILLISECONDS)


@pytest.fixture(scope="session")
def issuer():
    with running_issuer() as issuer:
        yield issuer


@pytest.fixture(scope="session")
def mesh(tmp_path_factory, issuer):
    settings = {
        "WAYPOST_OIDC_ISSUER": issuer.url,
        "WAYPOST_OIDC_CLIENT_ID": "console",
        "WAYPOST_OIDC_GROUPS": json.dumps({"Operators": "mesh:operate"}),
        "WAYPOST_TRACE_URL": "http://jaeger.example/trace/{trace_id}",
    }
    with Mesh(tmp_path_factory.mktemp("console"), **settings) as mesh:
        mesh.start("storefront")
        yield mesh


@pytest.fixture
def api(mesh, tag):
    """The HTTP door, as the user that `visit` signs in by default."""
    headers = {"authorization": f"Bearer {mesh.token(tag, ['mesh:admin'])}"}
    with httpx.Client(base_url=f"{mesh.url}/v1", headers=headers, timeout=120, trust_env=False) as api:
        yield api


# Not for longer than a module: Playwright keeps an event loop running, in which no async test can run.
@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "These tests need `chromium` on the PATH."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture
def new_page(browser, mesh):
    """A page in a browser of its own. A script's error, a breach of the policy or a stray request fails the test."""
    contexts, faults = [], []

    def new_page(phone=False, locale="en-GB"):
        size = {"width": 360, "height": 740} if phone else {"width": 1280, "height": 800}
        # With no graphics card, animations would take a core.
        context = browser.new_context(viewport=size, locale=locale, has_touch=phone, reduced_motion="reduce")
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MILLISECONDS)
        local = ("http://127.0.0.1:", "blob:", "data:")
        context.on("request", lambda each: each.url.startswith(local) or faults.append(each.url))
        context.on("weberror", lambda each: faults.append(each.error.stack))
        page = context.new_page()
        page.on("console", lambda each: "Content Security Policy" in each.text and faults.append(each.text))
        return page

    yield new_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def visit(new_page, mesh, tag):
    def visit(address, subject=tag, scopes=EVERYTHING, **options):
        page = new_page(**options)
        page.goto(f"{mesh.url}/#/{address}")
        page.locator("input[type=password]").fill(mesh.token(subject, scopes))
        page.keyboard.press("Enter")
        page.locator(".account").wait_for()
        return page

    return visit
