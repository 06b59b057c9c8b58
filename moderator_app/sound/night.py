"""A whole night as it would be spoken."""

from moderator_app.judging.night_script import Night
from moderator_app.rules.message import Msg
from moderator_app.rules.model.script import Enter, Script, Sign
from moderator_app.sound import audio
from moderator_app.sound.voice import Voice

# Seconds of silence.
PAUSES = {Msg: 0.6, Sign: 2.0, Enter: 5.0}
BETWEEN_STEPS = 2.0


def _scripts(night: Night) -> list[Script]:
    # Each line of the dawn waits for the table: hands go up before eyes open.
    return [night.nightfall, *(call.script for call in night.calls), *((line,) for line in night.dawn)]


def night_lines(night: Night) -> list[Msg]:
    return [part for script in _scripts(night) for part in script if isinstance(part, Msg)]


def spoken_night(night: Night, voice: Voice) -> audio.Samples:
    parts = []
    for script in _scripts(night):
        for part in script:
            if isinstance(part, Msg):
                parts.append(voice.samples(part))
            parts.append(audio.silence(PAUSES[type(part)]))
        parts.append(audio.silence(BETWEEN_STEPS))
    return audio.join(parts[:-1])
