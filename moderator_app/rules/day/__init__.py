"""The day: the election, speeches, ballots and going out."""
