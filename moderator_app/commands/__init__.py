"""One file a command. None of them loads Qt until it has to draw.

Each has `add_arguments(parser, lang)` and `run(args, lang)`, which returns the exit status and may raise
`Refusal`. `cli.py` lists it with its one-line help.
"""
