"""The files of `ui` import one way, counting imports for types and those inside functions."""

import grimp


def test_no_files_of_the_window_import_one_another_in_a_cycle():
    graph = grimp.build_graph("moderator_app", cache_dir=None)
    cycles = [
        " -> ".join((module, *back))
        for module in sorted(graph.find_descendants("moderator_app.ui"))
        for imported in sorted(graph.find_modules_directly_imported_by(module))
        if (back := graph.find_shortest_chain(imported, module))
    ]
    assert not cycles, "\n".join(cycles)
