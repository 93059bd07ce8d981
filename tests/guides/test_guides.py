"""Each guide does what it shows."""

import pytest

from guides.runner import ROOT, follow

PAGES = [ROOT / "docs" / "testing.md", *sorted((ROOT / "docs" / "guides").glob("*.md"))]


@pytest.mark.outside
@pytest.mark.timeout(900)
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_guide(page, mesh, tmp_path):
    follow(page, mesh, tmp_path)


@pytest.mark.outside
@pytest.mark.timeout(900)
def test_the_readmes_five_commands_put_a_new_agent_on_the_mesh(mesh, tmp_path):
    follow(ROOT / "README.md", mesh, tmp_path)
    assert [(task.action, task.state) for task in mesh.caller("admin").tasks()] == [
        ("hello.greet", "completed")
    ]


def page_of(text, folder):
    (page := folder / "page.md").write_text(text.replace("~~~", "```"))
    return page


def test_files_are_written_and_words_carried_on(shared_mesh, tmp_path):
    text = (
        "~~~python\n# a/b.py\nprint('id   7 of 9')\n~~~\n\nIn `c.json`:\n\n~~~json\n[]\n~~~\n\n"
        "~~~console\n$ python a/b.py\nid <ID> ...\n$ echo <ID> \\\n  $(cat c.json)\n7 []\n$ false  # fails\n~~~\n"
    )
    assert follow(page_of(text, tmp_path), shared_mesh, tmp_path) == {"ID": "7"}


@pytest.mark.parametrize(
    "session",
    ["$ echo a b\na", "$ echo a\na b", "$ false", "$ true  # fails", "$ echo a b\n<X> <X>", "$ false &", ""],
)
def test_a_page_that_is_wrong_fails(shared_mesh, tmp_path, session):
    with pytest.raises(AssertionError):
        follow(page_of(f"~~~console\n{session}\n~~~\n", tmp_path), shared_mesh, tmp_path)
