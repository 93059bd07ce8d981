"""`waypost chat`, at a terminal and from a pipe."""

import contextlib
import os
import pty
import select
import subprocess
import sys
import threading

from assistant.endpoint import use
from assistant.talking import results, turn
from waypost import Agent, Context, File

# It opens its terminal by name, which makes that the one that controls its new session.
AT_TERMINAL = (
    "import os, sys; os.login_tty(os.open(sys.argv.pop(1), os.O_RDWR)); from waypost.cli import main; main()"
)


@contextlib.contextmanager
def chatting(mesh, *arguments):
    """Gives a function that types, and then returns what is shown up to the expected text."""
    ours, theirs = pty.openpty()
    shown = b""

    def type(keys, expected):
        nonlocal shown
        os.write(ours, keys.encode())
        while expected.encode() not in shown:
            assert select.select([ours], [], [], 90)[0], shown
            shown += os.read(ours, 4096)
        before, _, shown = shown.partition(expected.encode())
        return before.decode()

    process = subprocess.Popen(
        [sys.executable, "-c", AT_TERMINAL, os.ttyname(theirs), "chat", *arguments], env=mesh.env
    )
    try:
        yield type
        assert process.wait(60) == 0
    finally:
        process.kill()
        os.close(ours)
        os.close(theirs)


def test_at_a_terminal_it_takes_up_a_question_streams_and_stops_a_turn(mesh, model):
    pay, alice = mesh.stub("bank.pay", "paid"), mesh.caller("admin")
    model.will(use("bank_pay", amount="30.00"), "Paid \x1b[2Jit.", ["Once upon", held := threading.Event()])
    assert alice.submit("assistant.chat", turn("Pay"), thread="t", wait=120).questions
    with chatting(mesh, "--thread", "t") as type:
        assert '"amount": "30.00"' in type("", "(y/n): ")
        shown = type("y\n", "> ")
        assert "Using bank.pay" in shown and shown.count("Paid \ufffd[2Jit.") == 1
        type("/attach nothing.txt\n", "No such file")
        type("", "> ")
        type("Tell a story\n", "Once upon")
        assert "Stopping" in type("\x03", "> ")
        type("\x04", "waypost chat --thread t")
    held.set()
    assert pay.calls == [{"amount": "30.00"}]
    assert [alice.wait(each.id).state for each in alice.tasks()] == ["canceled", "completed"]


def test_leaving_while_an_approver_is_awaited_does_not_withdraw_the_request(mesh, model):
    office, admin = Agent("office"), mesh.caller("admin")

    @office.action
    async def leave(ctx: Context) -> bool:
        return (await ctx.ask("Three days?", answer=bool, scope="office:approve")).value

    mesh.serve(office)
    model.will(use("office_leave"), "Granted.")
    with chatting(mesh) as type:
        type("", "> ")
        type("Ask for leave\n", "(y/n): ")
        type("y\n", "holder of office:approve")
        assert "goes on waiting" in type("\x03", "> ")
        type("\x04", "waypost chat --thread")
    boss = mesh.caller("boss", ["office:approve"])
    (question,) = boss.questions()
    boss.answer(question.task, question.id, True)
    assert results(admin.wait(question.task).result()) == ["true"]


def test_from_a_pipe_it_prints_answers_and_keeps_files_for_later_turns(mesh, model, tmp_path):
    press = Agent("press")

    @press.action(read_only=True)
    async def double(file: File, ctx: Context) -> File:
        return await ctx.files.write(await ctx.files.read(file) * 2, "twice.txt")

    def double_the_last_file(request):
        id = request["messages"][0]["content"].rpartition('"file_id": "')[2][:32]
        return use("press_double", file={"file_id": id})

    mesh.serve(press)
    (tmp_path / "my note.txt").write_text("a")
    model.will(double_the_last_file, "One.", double_the_last_file, "Two.")
    done = mesh.cli("chat", input="/attach 'my note.txt'\nDouble it\n\nAgain\n", cwd=tmp_path)
    assert done.stdout == "One.\nTwo.\n"
    assert [(tmp_path / name).read_text() for name in ("twice.txt", "twice-2.txt")] == ["aa", "aaaa"]
    assert "not a graph of messages" in mesh.cli("chat", "press.double", input="", check=False).stderr
