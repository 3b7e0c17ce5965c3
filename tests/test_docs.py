import re
import runpy
import shlex
from pathlib import Path

import pytest
from support import made, run, saved, texts, warnings_of

from printkit.cli import commands

ROOT = Path(__file__).resolve().parent.parent
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
make = runpy.run_path(str(DOCS / "make.py"))


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def test_the_references_follow_the_schema():
    assert (DOCS / "config.md").read_text("utf-8") == make["config_reference"](), "run docs/make.py"
    assert (DOCS / "themes.md").read_text("utf-8") == make["layer_reference"](), "run docs/make.py"


def test_the_samples_are_current_and_small():
    stored = {file.name: file.read_bytes() for file in (DOCS / "samples").glob("*.pdf")}
    assert sum(map(len, stored.values())) < 2_000_000
    fresh = make["samples"]()
    assert {name: texts(data) for name, data in stored.items()} == {
        name: texts(data) for name, data in fresh.items()
    }, "run docs/make.py"


def test_every_link_leads_somewhere():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r"\]\(([^)]+)\)", page.read_text("utf-8"))
    ]
    assert links
    for page, link in links:
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), (page.name, link)
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [
                re.sub(r"[^\w-]", "", each.lower().replace(" ", "-")) for each in headings
            ], (page.name, link)


def test_commands_suit_windows_powershell_too():
    """Version 5 has no && or ||, and none of a POSIX shell's own words."""
    lines = [line for page in PAGES for line in "".join(blocks(page, "console")).splitlines()]
    assert lines
    assert [line for line in lines if re.search(r"&&|\|\||^(source|export) |\\$", line)] == []


def test_every_command_is_in_the_manual():
    manual = (DOCS / "commands.md").read_text("utf-8")
    assert [name for name in commands.commands if f"`printkit {name}" not in manual] == []


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if blocks(page, "(?:yaml|console|python)")],
    ids=lambda page: page.name,
)
def test_every_example_works(page, tmp_path, monkeypatch):
    """Configs end in kit.yaml, and the other YAML files are theirs. Commands run in order."""
    monkeypatch.chdir(tmp_path)
    saved(
        tmp_path,
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9z"/></svg>',
        "crest.svg",
    )
    saved(tmp_path, "".join(blocks(DOCS / "class-lists.md", "csv")), "7b.csv")
    files = [saved(tmp_path, text, name) for name, text in make["examples"](page).items()]
    for file in files:
        if file.name.endswith("kit.yaml"):
            assert warnings_of(made(source=file)) == ""
    for line in "".join(blocks(page, "console")).splitlines():
        if line.startswith("printkit ") and " serve" not in line and "--watch" not in line:
            result = run(*shlex.split(line, comments=True)[1:])
            assert (result.exit_code, result.stderr if result.exit_code else "") == (0, ""), line
    for program in blocks(page, "python"):
        exec(program, {})
