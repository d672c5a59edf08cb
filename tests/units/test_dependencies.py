"""What the code imports is what the project declares, and what it declares is pinned."""

import ast
import sys
import tomllib
from importlib.metadata import distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
NEEDED = [Requirement(line) for line in PROJECT["dependencies"]]
FOR_DEVELOPERS = [Requirement(line) for line in PROJECT["optional-dependencies"]["dev"]]
SHIPPED, NOT_SHIPPED = ("engine", "locales", "storage", "tgbot"), ("benchmarks", "tests")


def imports_under(folders):
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def modules_of(requirements):
    """By their files, since two packages share the name `fluent`."""
    names = {canonicalize_name(requirement.name) for requirement in requirements}
    files = (file for one in distributions() if canonicalize_name(one.name) in names for file in one.files)
    return {".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files if file.suffix == ".py"}


@pytest.mark.parametrize(("folders", "declared"), [(SHIPPED, NEEDED), (NOT_SHIPPED, NEEDED + FOR_DEVELOPERS)])
def test_every_imported_package_is_declared(folders, declared):
    known = {*modules_of(declared), *sys.stdlib_module_names, *SHIPPED, *folders}
    undeclared = {
        name
        for name in imports_under(folders)
        if not any(name.rsplit(".", cut)[0] in known for cut in range(name.count(".") + 1))
    }
    assert undeclared == set()


@pytest.mark.parametrize("requirement", NEEDED + FOR_DEVELOPERS, ids=lambda requirement: requirement.name)
def test_every_declared_package_is_pinned_within_its_range(requirement):
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = {canonicalize_name(name): version for name, _, version in (line.partition("==") for line in lines)}
    assert pins[canonicalize_name(requirement.name)] in requirement.specifier


def test_every_declared_package_has_a_lower_bound():
    declared = NEEDED + FOR_DEVELOPERS
    assert [one.name for one in declared if not any(bound.operator == ">=" for bound in one.specifier)] == []
