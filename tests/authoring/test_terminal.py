import json
import re
from pathlib import Path

import pytest

from authoring.terminal import Terminal
from harness import until


@pytest.fixture
def terminal(mesh, tmp_path):
    mesh.start(str(Path(__file__).with_name("counter.py")))
    terminal = Terminal(mesh, tmp_path)
    yield terminal
    terminal.close()


def test_follow_draws_progress_and_asks_until_the_answers_fit(terminal, tmp_path):
    terminal.type("""echo '{"title": "Dune"}' | waypost call counter.order -i - --follow >out.json\n""")
    shown = terminal.answer("Answer (y/n): ", "perhaps")
    assert re.search(r"\r  Setting \S+ \(1/2\) █{10}░{10} *\r  Setting \S+ \(2/2\) █{20} *\r\n", shown)
    assert "counter.order asks: Print Dune?" in shown
    assert "\x1b" not in shown
    assert "Type y/n." in terminal.answer("Answer (y/n): ", "y")
    for copies in ("0", "2"):
        shown = terminal.answer("copies (a whole number): ", copies)
        terminal.answer("paper (A4/Letter; Enter for A4): ", "")
        terminal.answer("to (text): ", "007 号")
    assert "copies: 0 is less than the minimum of 1" in shown
    terminal.expect("[0]$ ")
    assert json.loads((tmp_path / "out.json").read_text()) == {"copies": 2, "paper": "A4", "to": "007 号"}


def test_follow_asks_for_shared_event_tasks_and_saves_their_files(terminal, mesh, tmp_path, tag):
    terminal.type(f"WAYPOST_TOKEN={mesh.token(tag)} waypost call counter.announce --follow\n")
    assert "counter.proof: Proofing" in terminal.answer("Answer (text): ", "Dune")
    assert "counter.bind, on counter.proofed: completed." in terminal.expect("[0]$ ")
    saved = {path.name: path.read_text() for path in tmp_path.glob("*.txt")}
    assert saved == {"receipt.txt": "receipt", "book.txt": "Dune"}


def test_an_interrupted_call_goes_on_and_completion_finds_its_question(terminal, mesh, tag):
    terminal.type(f'export WAYPOST_TOKEN={mesh.token(tag)}; eval "$(waypost --show-completion)"\n')
    terminal.expect("[0]$ ")
    terminal.type("waypost cal\tcounter.or\t--fol\t\n")
    terminal.expect("Answer (y/n): ")
    terminal.type("\x03")
    task = re.search(r"The task goes on. To stop it: waypost cancel (\w+)", terminal.expect("]$ "))[1]
    terminal.type("waypost answer \t\tfalse\n")
    assert f"Task {task} is " in terminal.expect("[0]$ ")


async def test_a_question_that_is_answered_elsewhere_ends_its_prompt(terminal, mesh, tag):
    terminal.type(f"WAYPOST_TOKEN={mesh.token(tag)} waypost call counter.order\n")
    terminal.expect("Answer (y/n): ")
    async with mesh.client(tag) as client:
        (question,) = await until(client.questions)
        await client.answer(question.task, question.id, False)
    assert '"printed": false' in terminal.expect("[0]$ ")


def test_without_a_terminal_follow_says_how_to_answer(mesh, asker, tag):
    call = mesh.spawn("call", "asker.ask", "-i", json.dumps({"tag": tag}), "--follow", ready=" VALUE")
    mesh.cli(*re.search(r"waypost (answer \w+ \w+) VALUE", call.log.read_text())[1].split(), "7")
    assert call.wait() == 0
    assert '"value": 7' in call.log.read_text()


def test_completion_is_silent_without_a_mesh(mesh, tmp_path):
    asked = {"_WAYPOST_COMPLETE": "complete_bash", "COMP_WORDS": "waypost call ", "COMP_CWORD": "2"}
    done = mesh.cli(env=asked | {"WAYPOST_HOME": str(tmp_path)})
    assert (done.stdout.strip(), done.stderr) == ("", "")
