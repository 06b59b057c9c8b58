"""The game screen's logic, with no Qt: inputs go in, and a view comes out with its secrets already removed.

`play.Play.take` takes an input of `inputs`, and `view_maker.ViewMaker.view` gives the `view.View` to draw.
"""
