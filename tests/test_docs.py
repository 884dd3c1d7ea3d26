import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

ROOT = Path(__file__).parent.parent
PAGES = [path for place in ("", "examples/**/", "docs/**/") for path in ROOT.glob(f"{place}*.md")]


def prose(page):
    """Without its code blocks, where a comment would pass for a heading."""
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """The headings, as GitHub spells them in a link."""
    headings = re.findall(r"(?m)^#+ +(.*)$", prose(page))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def resolves(page, link):
    name, _, anchor = unquote(link).partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_every_relative_link_and_anchor_resolves():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r"\]\(([^)\s]+)\)", prose(page))
        if not urlsplit(link).scheme
    ]
    broken = [f"{page.relative_to(ROOT)}: {to}" for page, to in links if not resolves(page, to)]
    assert links
    assert broken == []
