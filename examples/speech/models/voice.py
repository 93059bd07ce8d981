"""Piper's voices."""

import sys

import numpy as np
import soxr
from huggingface_hub import hf_hub_download
from phrases import RATE
from piper_tts import PiperVoice, SynthesisConfig

from models import accent
from models.loading import loading
from waypost import setting

# Without noise, the same text always sounds the same.
_STEADY = SynthesisConfig(noise_scale=0, noise_w_scale=0, volume=0.8)


class Voice:
    def __init__(
        self, name: str, language: str, remedy: str = "Check the connection to Hugging Face."
    ) -> None:
        with loading(name, remedy):
            self._voice = PiperVoice.load(name if name.endswith(".onnx") else _download(name))
        self._foreign = language == "de" and self._voice.config.espeak_voice.startswith("en")
        self._voice.config.espeak_voice = language

    def say(self, text: str) -> bytes:
        # Piper takes what is in double brackets as phonemes.
        parts = (
            [f"[[{accent.american(''.join(sentence))}]]" for sentence in self._voice.phonemize(text)]
            if self._foreign
            else [text]
        )
        return b"".join(
            np.asarray(soxr.resample(sentence.audio_int16_array, sentence.sample_rate, RATE), "<i2").tobytes()
            for part in parts
            for sentence in self._voice.synthesize(part, _STEADY)
        )


def german() -> Voice:
    remedy = "Set WAYPOST_SPEECH_VOICE to the name of a Piper voice, or to its .onnx file."
    return Voice(setting("SPEECH_VOICE") or _default(), "de", remedy)


def _default() -> str:
    try:
        return _download("de_DE-thorsten-medium")
    except OSError:
        print("The German voice could not be downloaded, so an American one speaks.", file=sys.stderr)
        return "en_US-john-medium"


def _download(name: str) -> str:
    # en_US-john-medium is in en/en_US/john/medium.
    path = "/".join([name.split("_")[0], *name.split("-"), f"{name}.onnx"])
    hf_hub_download("rhasspy/piper-voices", f"{path}.json")
    return hf_hub_download("rhasspy/piper-voices", path)
