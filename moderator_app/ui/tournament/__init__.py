"""The tournament: set-up, roster, schedule, rankings, the cut and the reports."""
