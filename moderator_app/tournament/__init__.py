"""An event: its stages, roster, draw, rankings and cuts. No files and no Qt."""
