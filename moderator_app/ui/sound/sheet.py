"""The settings page for sound. Each change takes effect at once, so that it can be heard."""

from functools import partial
from pathlib import Path
from typing import Literal, get_args

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QSlider

from moderator_app.rules.message import msg
from moderator_app.sound.tracks import TRACKS
from moderator_app.ui.kit import file_dialogs
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import button, column, fields, label, row
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.preferences import Preferences
from moderator_app.ui.sound.sounds import Sounds

# The settings that each kind of control edits.
_Switch = Literal["night_cover", "bells", "step_bell", "muted"]
_Volume = Literal["cover_volume", "voice_volume", "bell_volume"]
_Choice = Literal["cover_sound", "voice", "sound_device"]
_PATTERNS = "*.wav *.ogg *.flac *.mp3"
# The test plays the cover, a line over it, and a bell.
_LINE_MS, _BELL_MS, _END_MS = 2000, 4500, 6500


class SoundSheet(Sheet):
    def __init__(self, host: Host, preferences: Preferences, sounds: Sounds, data_dir: Path) -> None:
        super().__init__(host, tr("listening.title"), 900)
        self._preferences, self._sounds = preferences, sounds
        preferences.change(sound_offered=True)
        self.switches = {name: self._switch(name) for name in get_args(_Switch)}
        self.sliders = {name: self._slider(name) for name in get_args(_Volume)}
        self.lists = {name: self._list(name) for name in get_args(_Choice)}
        voices = [(tr(f"listening.voice_{when}"), when) for when in ("off", "night", "all")]
        self.lists["voice"].fill(voices, preferences.settings.voice)
        self.trouble = label(kind="error", wrap=True)
        self._steps = {milliseconds: QTimer(self, singleShot=True) for milliseconds in (_LINE_MS, _BELL_MS, _END_MS)}
        self._steps[_LINE_MS].timeout.connect(lambda: sounds.say(msg("say.dusk")))
        self._steps[_BELL_MS].timeout.connect(lambda: sounds.ring("time_up"))
        self._steps[_END_MS].timeout.connect(lambda: sounds.try_cover(False))
        self.closed.connect(lambda: sounds.try_cover(False))
        self._lay_out(data_dir)
        self._fill_covers()
        self._look_for_devices()

    def _lay_out(self, data_dir: Path) -> None:
        switches, lists = self.switches, self.lists
        own = row(
            button(tr("listening.own_files"), self._pick_files), button(tr("listening.own_folder"), self._pick_folder)
        )
        left = column(
            label(tr("listening.what"), "heading"),
            *(switches["night_cover"], lists["cover_sound"], own, switches["bells"], switches["step_bell"]),
            fields((tr("listening.voice"), lists["voice"])),
            label(tr("listening.recordings", folder=str(data_dir / "voice")), "muted", wrap=True),
            None,
            gap=10,
        )
        levels = fields(*((w.accessibleName(), w) for w in (*self.sliders.values(), lists["sound_device"])))
        test = row(button(tr("listening.test"), self._test), None)
        right = column(
            label(tr("listening.how_loud"), "heading"), levels, switches["muted"], test, self.trouble, None, gap=10
        )
        self.body.addLayout(row((left, 1), (right, 1), gap=32))

    def _set(self, name: str, value: object) -> None:
        self._preferences.change(**{name: value})

    def _switch(self, name: _Switch) -> QCheckBox:
        made = QCheckBox(tr(f"listening.{name}"))
        made.setChecked(getattr(self._preferences.settings, name))
        made.toggled.connect(partial(self._set, name))
        return made

    def _slider(self, name: _Volume) -> QSlider:
        made = QSlider(Qt.Orientation.Horizontal)
        made.setMaximum(100)
        made.setSingleStep(5)
        made.setTracking(False)
        made.setAccessibleName(tr(f"listening.{name}"))
        made.setValue(getattr(self._preferences.settings, name))
        made.valueChanged.connect(partial(self._set, name))
        return made

    def _list(self, name: _Choice) -> Combo:
        made = Combo(tr(f"listening.{name}"))
        made.activated.connect(lambda _: self._set(name, made.value()))
        return made

    def _fill_covers(self) -> None:
        chosen = self._preferences.settings.cover_sound
        covers: list[tuple[str, object]] = [(tr(f"sound.track_{track}"), (track,)) for track in TRACKS]
        if chosen and chosen[0] not in TRACKS:
            covers.append((", ".join(Path(each).name for each in chosen), chosen))
        self.lists["cover_sound"].fill(covers, chosen)

    def _use_own(self, paths: list[Path]) -> None:
        if paths:
            self._set("cover_sound", tuple(map(str, paths)))
            self.switches["night_cover"].setChecked(True)
            self._fill_covers()

    def _pick_files(self) -> None:
        self._use_own(file_dialogs.ask_open_many(self, tr("listening.cover_sound"), _PATTERNS))

    def _pick_folder(self) -> None:
        folder = file_dialogs.ask_folder(self, tr("listening.cover_sound"))
        self._use_own([folder] if folder else [])

    def _look_for_devices(self) -> None:
        reason, chosen = self._sounds.open(), self._preferences.settings.sound_device
        self.trouble.setText(words(reason) if reason else "")
        devices = {"": tr("listening.default_device")} | dict(self._sounds.devices())
        devices.setdefault(chosen, tr("listening.missing_device"))
        self.lists["sound_device"].fill([(name, device) for device, name in devices.items()], chosen)

    def _test(self) -> None:
        self._look_for_devices()
        self.switches["muted"].setChecked(False)
        self._sounds.try_cover(True)
        for milliseconds, step in self._steps.items():
            step.start(milliseconds)
