"""Whisper, and WebRTC's voice detector."""

from collections.abc import Callable

import numpy as np
import webrtcvad
from phrases import RATE, SECOND
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from models.loading import loading
from waypost import setting

_NAME = setting("SPEECH_WHISPER") or "openai/whisper-tiny"
with loading(_NAME, "Set WAYPOST_SPEECH_WHISPER to the name or the folder of a Whisper model."):
    _processor = WhisperProcessor.from_pretrained(_NAME)
    _model = WhisperForConditionalGeneration.from_pretrained(_NAME)


def speech_detector() -> Callable[[bytes], bool]:
    """One for each stream, since it adapts to the background noise."""
    detector = webrtcvad.Vad(3)
    return lambda frame: bool(detector.is_speech(frame, RATE))


def recognise(audio: bytes) -> str:
    """Of at most 30 seconds."""
    samples = np.frombuffer(audio, "<i2").astype(np.float32) / 2**15
    features = _processor(samples, sampling_rate=RATE, return_tensors="pt", return_attention_mask=True)
    # On noise Whisper can repeat itself for hundreds of tokens, which would hold up every later phrase.
    tokens = _model.generate(**features, language="en", max_new_tokens=10 + 8 * len(audio) // SECOND)
    return str(_processor.decode(tokens[0], skip_special_tokens=True)).strip()


# The first call is slow, and should not be a speaker's.
recognise(bytes(SECOND))
