"""The speech example's agents and caller. Only the last two tests run real models; the others use stand-ins."""

import asyncio
import difflib
import importlib
import os
import re
import subprocess
from pathlib import Path

import pytest

from harness import Mesh, until
from observing.collector import Collector

EXAMPLE = Path(__file__).parents[2] / "examples" / "speech"
AGENTS = ("recognition", "translation", "synthesis")
SECOND = 32_000


@pytest.fixture(scope="module")
def collector():
    with Collector() as collector:
        yield collector


@pytest.fixture(scope="module")
def mesh(tmp_path_factory, collector):
    with Mesh(tmp_path_factory.mktemp("speech"), **collector.over_http) as mesh:
        yield mesh


def start(mesh, name):
    return mesh.start(f"{Path(__file__).with_name('speech_stand_ins.py')}:{name}")


@pytest.fixture
async def listen(mesh, monkeypatch):
    for name in AGENTS:
        start(mesh, name)
    monkeypatch.syspath_prepend(EXAMPLE)
    async with mesh.client(scopes=["recognition:read"]) as client:
        yield lambda source: importlib.import_module("listening").listen(client, source)


def said(word, seconds=1.0):
    length = round(seconds * SECOND)
    return (f"{word} ".encode() * (length // (len(word) + 1))).ljust(length)


def silence(seconds):
    return bytes(round(seconds * SECOND))


async def in_pieces(audio, size=777):
    for start in range(0, len(audio), size):
        yield audio[start : start + size]


async def test_each_phrase_is_spoken_before_the_next_is_said_and_all_is_one_trace(listen, collector):
    words, answered, got = ["one", "two", "three"], asyncio.Semaphore(0), []

    async def speaker():
        for word in words:
            yield said(word) + silence(0.5)
            await answered.acquire()

    collector.spans.clear()
    async for phrase, audio in listen(speaker()):
        assert audio == phrase.translation.encode() * 100_000
        got.append((phrase.end, phrase.text, phrase.translation))
        answered.release()
    assert got == [(1.0, "one", "ONE"), (2.5, "two", "TWO"), (4.0, "three", "THREE")]

    root = await until(
        lambda: [span for span in collector.spans if span.name == "call recognition.interpret"]
    )
    await until(lambda: {span.service for span in collector.of(root[-1].trace)} >= set(AGENTS))
    await until(lambda: all(path.startswith(root[-1].name) for path in collector.paths(root[-1].trace)))


@pytest.mark.parametrize(
    ("audio", "expected"),
    [
        (b"", []),
        (silence(2) + said("click", 0.04) + silence(2), []),
        (said("short") + silence(0.2) + said("breath") + silence(1), [(2.2, "short breath")]),
        (silence(1) + said("abrupt"), [(2.0, "abrupt")]),
        (said("endless", 20), [(15.0, "endless"), (20.0, "endless")]),
    ],
    ids=["nothing", "click", "breath", "abrupt", "endless"],
)
async def test_phrases_are_cut_at_pauses_however_the_audio_is_chunked(listen, audio, expected):
    assert [(phrase.end, phrase.text) async for phrase, _ in listen(in_pieces(audio))] == expected


async def test_a_failing_microphone_is_not_taken_for_the_end(listen):
    async def microphone():
        yield said("one")
        raise OSError("unplugged")

    with pytest.raises(OSError, match="unplugged"):
        await anext(listen(microphone()))


@pytest.mark.parametrize("victim", AGENTS)
async def test_no_phrase_is_lost_or_repeated_when_an_agent_is_killed(mesh, listen, victim, tag):
    words, got = ["one", "two", f"{victim}{tag}", "four"], []

    async def hear():
        async for phrase, audio in listen(in_pieces(b"".join(said(word) + silence(1) for word in words))):
            assert audio == phrase.text.upper().encode() * 100_000
            got.append((phrase.end, phrase.text))

    hearing = asyncio.create_task(hear())
    await until(lambda: len(got) == 2 and mesh.journal(words[2]))
    process = start(mesh, victim)
    process.kill()
    process.wait()
    mesh.release(words[2])
    await asyncio.to_thread(start, mesh, victim)
    await hearing
    assert got == list(zip([1.0, 3.0, 5.0, 7.0], words, strict=True))


def run(folder, **settings):
    env = os.environ | settings
    return subprocess.run([EXAMPLE / "run.sh"], cwd=folder, env=env, capture_output=True, text=True)


@pytest.mark.models
@pytest.mark.timeout(1800)
def test_the_one_command_makes_german_that_can_be_understood(tmp_path):
    done = run(tmp_path)
    assert done.returncode == 0, done.stderr
    translations = re.findall(r"→ (.*)", done.stderr)
    words = ["Morgen", "Altstadt", "Museum", "Gemälde", "Fluss", "Brücke", "bahnhof", "Zug", "Aufmerksamkeit"]
    for word, translation in zip(words, translations, strict=True):
        assert word in translation

    python = Path(os.environ.get("WAYPOST_SPEECH_ENV", EXAMPLE / ".venv")) / "bin" / "python"
    judge = [python, Path(__file__).with_name("speech_judge.py"), tmp_path / "translation.wav"]
    transcript = subprocess.check_output(judge, text=True)
    meant, heard = (re.findall(r"\w+", text.lower()) for text in (" ".join(translations), transcript))
    understood = sum(
        block.size for block in difflib.SequenceMatcher(None, meant, heard).get_matching_blocks()
    )
    print(f"{understood} of {len(meant)} words understood:{transcript}")
    if "an American one speaks" in done.stderr and 0.5 * len(meant) < understood < 0.75 * len(meant):
        pytest.xfail("The German voice cannot be had here, and its stand-in falls short of the target.")
    assert understood >= 0.75 * len(meant)


@pytest.mark.models
@pytest.mark.timeout(1800)
@pytest.mark.parametrize("setting", ["WAYPOST_SPEECH_WHISPER", "WAYPOST_SPEECH_T5", "WAYPOST_SPEECH_VOICE"])
def test_a_model_that_cannot_be_had_is_one_line_that_names_its_setting(tmp_path, setting):
    done = run(tmp_path, **{setting: str(tmp_path / "missing.onnx")})
    assert done.returncode == 1
    assert re.search(f"missing.onnx could not be downloaded or read .* Set {setting} ", done.stderr)
    assert "Traceback" not in done.stderr
