"""狼人."""

from moderator_app.rules.kit import KNIFE, SELF_DESTRUCT, WOLVES, Role

ROLE = Role("werewolf", "wolf", skills=(KNIFE, SELF_DESTRUCT), steps=(WOLVES,), pack=True, repeats=True)
