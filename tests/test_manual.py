"""The `manual` benchmark runs the examples, which takes minutes. These checks are the quick part."""

import re

import pytest

from explorer.cli.parser import build_parser
from tests.manual import PAGES, commands


def test_every_command_in_the_manual_is_understood():
    parser, found = build_parser()[0], commands()
    assert len(found) > 10
    for arguments in found:
        parser.parse_args(arguments)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_page_and_a_heading(page):
    for name, anchor in re.findall(r"\]\((?!http)([\w./-]*)#?([\w-]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
