"""Every trigger that a table's line can name. Their ids are stored in tables, so never rename one."""

from moderator_app.scoring.triggers import ending, skills, votes

# Points that are earned by one decision are listed in this order.
TRIGGERS = {trigger.id: trigger for trigger in (*skills.TRIGGERS, *votes.TRIGGERS, *ending.TRIGGERS)}
