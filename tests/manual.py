"""What the README and docs/ tell a reader to type."""

import re
import shlex
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]


def blocks(language):
    texts = (page.read_text(encoding="utf-8") for page in PAGES)
    return [
        block for text in texts for block in re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    ]


def commands():
    """The arguments of each of Lexiscope's own commands, in the order of the pages."""
    lines = [line for block in blocks("sh") for line in block.splitlines()]
    found = (
        re.match(
            r"(?:lexiscope|python3 run\.py) +(?!test|benchmark|lint|wheel|translations|installer|wine|pins)(\w.*)", line
        )
        for line in lines
    )
    return [shlex.split(each[1], comments=True) for each in found if each]
