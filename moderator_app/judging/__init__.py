"""The judge at the table, with no Qt: inputs go in, and one view comes out, already cut to its audience.

`play.Play.take` takes an input of `inputs`, and `view_maker.ViewMaker.view` gives the `view.View` to draw.
"""
