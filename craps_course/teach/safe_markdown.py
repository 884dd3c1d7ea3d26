"""A marker's Markdown as HTML that can run nothing and fetch nothing."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from markupsafe import Markup

if TYPE_CHECKING:
    from mistune import Markdown

_SCHEMES = ("https://", "http://", "mailto:")


@lru_cache(maxsize=256)
def markdown(text: str) -> Markup:
    """Any HTML in the text is shown as it was typed."""
    return Markup(_parser()(text))


@cache
def _parser() -> "Markdown":
    import mistune  # Most runs have no comment to show.

    class Renderer(mistune.HTMLRenderer):
        def link(self, text: str, url: str, title: str | None = None) -> str:
            return super().link(text, url, title) if url.lower().startswith(_SCHEMES) else text

        def image(self, text: str, url: str, title: str | None = None) -> str:
            return self.link(text or "image", url)

        def heading(self, text: str, level: int, **attrs: object) -> str:
            return self.paragraph(self.strong(text))  # The page has an outline of its own.

    return mistune.create_markdown(
        renderer=Renderer(escape=True), hard_wrap=True, plugins=["strikethrough", "table"]
    )
