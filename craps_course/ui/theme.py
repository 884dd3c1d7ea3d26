"""Colours and styles for all that a notebook shows."""

# These follow JupyterLab's light or dark theme, with a fallback for other pages.
TEXT = "var(--jp-content-font-color1, #1f2328)"
MUTED = f"color-mix(in srgb, {TEXT} 78%, transparent)"
PAPER = "var(--jp-layout-color0, #fff)"
BORDER = "var(--jp-border-color1, #bdbdbd)"
FONT = "var(--jp-content-font-family, system-ui, sans-serif)"
CODE_FONT = "var(--jp-code-font-family, ui-monospace, monospace)"

# Mid tones, which stand out on both white and near-black. Text is never set in them alone.
GOOD = "#2e9e5b"
NOT_YET = "#d9822b"
INFO = "#3b82d6"
QUIET = "#8a8f98"

# The lessons' pictures lie on felt, so these are the same in every theme.
FELT = "#124734"
SHADE = "#0b3325"
CHALK = "#f7f3e8"
FAINT = "#a9c9b9"
INK = "#1c2321"
GREEN = "#a6e8b4"
RED = "#ffb3a7"
GOLD = "#ffd978"
BLUE = "#b5dcff"

# JupyterLab's own rules for tables and code are specific enough to need `!important`.
CSS = f"""
.cc-card {{ --tone: {INFO}; color: {TEXT}; font: 14px/1.5 {FONT}; max-width: 54em;
  box-sizing: border-box; margin: 4px 0; padding: 10px 14px; border-radius: 6px;
  border-left: 5px solid var(--tone); overflow-wrap: anywhere;
  background: color-mix(in srgb, var(--tone) 9%, {PAPER}); }}
.cc-card.cc-good {{ --tone: {GOOD}; }}
.cc-card.cc-not-yet {{ --tone: {NOT_YET}; }}
.cc-card.cc-quiet {{ --tone: {QUIET}; }}
div.cc-card p {{ margin: 6px 0 0; text-align: left; }}
div.cc-card p.cc-head {{ margin: 0; font-size: 15px; font-weight: 600; }}
div.cc-card .cc-small {{ color: {MUTED}; font-size: 12.5px; }}
div.cc-card a {{ color: var(--jp-content-link-color, #0b5cad); text-decoration: underline; }}
div.cc-card :is(code, pre) {{ font: 13px/1.5 {CODE_FONT}; color: inherit; border: 0;
  background: none !important; margin: 0 !important; padding: 0 !important;
  white-space: pre-wrap; word-break: normal; }}
div.cc-card table {{ margin: 6px 0 0; font-size: inherit; color: inherit; table-layout: auto; }}
div.cc-card tr {{ background: none !important; }}
div.cc-card table :is(th, td) {{ padding: 1px 16px 1px 0; text-align: left !important;
  vertical-align: baseline; max-width: none; }}
div.cc-card td > code {{ white-space: nowrap; }}
div.cc-card table th {{ font-weight: 400; color: {MUTED}; white-space: nowrap; }}
div.cc-card :is(p, details) + table {{ margin-top: 8px; }}
div.cc-card summary {{ margin-top: 8px; cursor: pointer; font-weight: 600; width: fit-content; }}
div.cc-card :is(button, input[type=text]) {{ font: inherit; color: inherit; padding: 3px 12px;
  background: {PAPER}; border: 1px solid {BORDER}; border-radius: 5px; }}
div.cc-card button {{ cursor: pointer; white-space: pre-wrap; }}
div.cc-card button[aria-disabled=true] {{ opacity: .5; cursor: default; }}
div.cc-card :focus-visible {{ outline: 2px solid {INFO}; outline-offset: 2px; }}
div.cc-card .cc-row {{ display: flex; flex-wrap: wrap; gap: 8px; align-items: center;
  margin-top: 8px; }}
div.cc-card .cc-panel {{ background: {PAPER}; border: 1px solid {BORDER}; border-radius: 5px;
  padding: 6px 10px; margin-top: 6px; max-height: 22em; overflow: auto; position: relative; }}
div.cc-card progress {{ width: 100%; accent-color: {GOOD}; }}
div.cc-card [hidden] {{ display: none; }}
"""
