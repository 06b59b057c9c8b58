"""Files import one way, counting imports inside functions."""

import grimp
import pytest


def cycles(graph, package):
    return [
        " -> ".join((module, *back))
        for module in sorted(graph.find_descendants(package))
        for imported in sorted(graph.find_modules_directly_imported_by(module))
        if (back := graph.find_shortest_chain(imported, module))
    ]


@pytest.mark.parametrize(("package", "with_types"), [("moderator_app", False), ("moderator_app.ui", True)])
def test_no_files_import_one_another_in_a_cycle(package, with_types):
    graph = grimp.build_graph("moderator_app", exclude_type_checking_imports=not with_types, cache_dir=None)
    assert cycles(graph, package) == []
