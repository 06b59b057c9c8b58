"""The speech models. Each is fetched on first use, and none is shipped."""

import json
import logging
import os
import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from platformdirs import user_cache_path

from moderator_app.sound.audio import Samples

CACHE = user_cache_path("werewolf-voice")
THREADS = int(os.environ.get("OMP_NUM_THREADS", 0))


def _session(model: str | bytes) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = THREADS
    return onnxruntime.InferenceSession(model, options)


def _kokoro_voice(name: str) -> Path:
    """From the npm package of the model's maker."""
    path = CACHE / f"{name}.bin"
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as folder:
            subprocess.run([shutil.which("npm") or "npm", "pack", "-s", "kokoro-js@1.2.1"], cwd=folder, check=True)
            with tarfile.open(next(Path(folder).glob("*.tgz"))) as package:
                path.write_bytes(package.extractfile(f"package/voices/{name}.bin").read())
    return path


class Mandarin:
    MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
    rate = 24_000

    def __init__(self) -> None:
        import jieba
        from misaki.zh import ZHG2P

        jieba.setLogLevel(logging.WARNING)
        self._phonemes = ZHG2P()
        model = onnx.load(hf_hub_download(self.MODEL, "onnx/model.onnx"))
        # The model divides each token's length by `speed`, so it can as well take one speed a token.
        speed = next(given for given in model.graph.input if given.name == "speed")
        speed.type.tensor_type.shape.dim[0].dim_param = "tokens"
        model.graph.output.append(onnx.ValueInfoProto(name="/encoder/Clip_output_0"))
        self._model = _session(model.SerializeToString())
        self._tokens = json.loads(Path(hf_hub_download(self.MODEL, "tokenizer.json")).read_bytes())["model"]["vocab"]
        self._styles = np.fromfile(_kokoro_voice("zf_xiaoxiao"), np.float32).reshape(-1, 1, 256)

    def speak(self, words: str, speed: float) -> Samples:
        """Words before a `|` are said and then cut off: the model slurs a phrase of two or three syllables alone."""
        lead, _, words = words.rpartition("|")
        before = self._encode(lead) + [self._tokens[" "]] if lead else []
        tokens = before + self._encode(words)
        # Slowing the opening token puts a stray vowel before the first word. The closing two are only silence.
        speeds = [*[1] * (len(before) + 1), *[speed] * (len(tokens) - len(before) - 1), 1.6, 1.6]
        inputs = {
            "input_ids": np.array([[0, *tokens, 0]], np.int64),
            "style": self._styles[len(tokens)],
            "speed": np.array(speeds, np.float32),
        }
        samples, lengths = (output.ravel() for output in self._model.run(None, inputs))
        if not lead:
            return samples
        # A sound starts a little before its token does, so the cut is at the quietest moment just before.
        end, step = int(len(samples) * lengths[: len(before) + 1].sum() / lengths.sum()), self.rate // 100
        return samples[
            min(range(end - 16 * step, end - 4 * step, step), key=lambda at: samples[at : at + step].std()) :
        ]

    def _encode(self, words: str) -> list[int]:
        return [self._tokens[sign] for sign in self._phonemes(words)[0] if sign in self._tokens]


class English:
    MODEL = "rhasspy/piper-voices"
    FILE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
    rate = 22_050

    def __init__(self) -> None:
        from piper import PiperConfig, PiperVoice

        config = json.loads(Path(hf_hub_download(self.MODEL, f"{self.FILE}.json")).read_bytes())
        self._voice = PiperVoice(_session(hf_hub_download(self.MODEL, self.FILE)), PiperConfig.from_dict(config))

    def speak(self, words: str, speed: float) -> Samples:
        from piper import SynthesisConfig

        # Less noise than the default, which slurs short phrases.
        config = SynthesisConfig(length_scale=1 / speed, noise_scale=0.4, noise_w_scale=0.3)
        return np.concatenate([part.audio_float_array for part in self._voice.synthesize(words, config)])


def whisper_folder() -> Path:
    """openai/whisper-small in 8 bits. Only converting it needs PyTorch, so that runs in an environment of its own."""
    folder = CACHE / "whisper-small"
    if not (folder / "model.bin").exists():
        command = "uv run --no-project --with ctranslate2 --with transformers --with torch ct2-transformers-converter"
        options = "--model openai/whisper-small --quantization int8 --copy_files tokenizer.json --force --output_dir"
        subprocess.run([*command.split(), *options.split(), str(folder)], check=True)
    return folder
