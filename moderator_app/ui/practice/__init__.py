"""Practice: the choice of exercise, the coached game screen, the results and the progress."""
