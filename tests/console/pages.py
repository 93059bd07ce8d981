"""Finding things on a page as a person would: by their role and name."""

ADMIN = ["mesh:admin"]


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def field(within, name):
    return within.get_by_label(name, exact=True)


def confirm(page, within, name, then=None):
    """Press a button, and then the one in the dialog that it opens."""
    button(within, name).click()
    button(page.get_by_role("dialog"), then or name).click()
    page.get_by_role("dialog").wait_for(state="detached")


def attach(page, name, file_name, data, media_type):
    field(page, name).set_input_files({"name": file_name, "mimeType": media_type, "buffer": data})


def download(page, control):
    with page.expect_download() as started:
        control.click()
    return started.value.suggested_filename, started.value.path().read_bytes()


def hold(page, pattern):
    """Hold back the next such request. The function that this gives waits for it."""
    held = []
    page.route(pattern, lambda route: held.append(route), times=1)

    def arrived():
        while not held:
            page.wait_for_timeout(20)
        return held[0]

    return arrived


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")
