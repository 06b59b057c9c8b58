"""Reports as pictures and on paper, and their preview. Only the sheets use widgets: the rest may run in a thread."""
