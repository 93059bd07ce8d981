"""Piper's voices."""

import re

import numpy as np
import soxr
from huggingface_hub import hf_hub_download
from phrases import RATE
from piper_tts import PiperVoice, SynthesisConfig

from waypost import Error, setting

ENGLISH = "en_US-ljspeech-medium"
# Without noise, the same text always sounds the same.
_STEADY = SynthesisConfig(noise_scale=0, noise_w_scale=0, volume=0.8)


class Voice:
    def __init__(self, name: str, pronunciation: str) -> None:
        model = name if name.endswith(".onnx") else _download(name)
        self._voice = PiperVoice.load(model)
        self._voice.config.espeak_voice = pronunciation

    def say(self, text: str) -> bytes:
        return b"".join(
            np.asarray(soxr.resample(sentence.audio_int16_array, sentence.sample_rate, RATE), "<i2").tobytes()
            for sentence in self._voice.synthesize(text, _STEADY)
        )


def german() -> Voice:
    return Voice(setting("SPEECH_VOICE") or "de_DE-thorsten-medium", "de")


def _download(name: str) -> str:
    remedy = f"Set WAYPOST_SPEECH_VOICE to a Piper voice's .onnx file, or to a name such as {ENGLISH}."
    if not (parts := re.fullmatch(r"((\w+)_\w+)-(\w+)-(\w+)", name)):
        raise Error("invalid_input", f"{name!r} is not the name of a voice. {remedy}")
    path = "/".join([*parts.group(2, 1, 3, 4), f"{name}.onnx"])
    try:
        hf_hub_download("rhasspy/piper-voices", f"{path}.json")
        return hf_hub_download("rhasspy/piper-voices", path)
    except Exception as error:
        raise Error(
            "unavailable", f"{name} could not be downloaded ({type(error).__name__}). {remedy}"
        ) from error
