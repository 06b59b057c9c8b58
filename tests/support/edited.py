"""Files whose confirmed results were changed by hand."""

import json


def raise_points(result, by=50):
    seat = result["seats"][0]
    seat["lines"][0]["points"] += by
    seat["total"] += by


def all_mvps(result):
    for seat in result["seats"]:
        seat["mvp"] = True


def edit(path, change=raise_points):
    """Changes the result of a record, or of the first game of an event file."""
    data = json.loads(path.read_text("utf-8"))
    entries = (data.get("journal") or data["games"][0])["entries"]
    change(next(entry for entry in reversed(entries) if "result" in entry)["result"])
    path.write_text(json.dumps(data), "utf-8")
    return path
