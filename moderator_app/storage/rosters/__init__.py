"""Reading lists of players from typed text, text files and workbooks."""
