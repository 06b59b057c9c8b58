"""The parts of the window that every game screen uses."""

from msgspec import Struct

from moderator_app.ui.at_table import AtTable
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.host import Host
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.preferences import Preferences
from moderator_app.ui.projector.projector import Projector
from moderator_app.ui.sound.sounds import Sounds


class GameServices(Struct, frozen=True):
    host: Host
    navigator: Navigator
    folder: DataFolder
    preferences: Preferences
    at_table: AtTable
    projector: Projector
    sounds: Sounds
