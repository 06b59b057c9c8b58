"""All that a line can be set off by. Their ids are stored in tables, so one is never renamed."""

from moderator_app.scoring.triggers import ending, skills, votes

# Points that are earned by one decision are listed in this order.
TRIGGERS = {trigger.id: trigger for trigger in (*skills.TRIGGERS, *votes.TRIGGERS, *ending.TRIGGERS)}
