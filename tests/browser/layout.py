"""Measures a table as a room would see it."""

SMALLEST_PX = 24
_TEACHERS = (
    ".ct-tools, .ct-answer, .ct-chip, .bj-rack, .bj-seating, .mp-seating, "
    ".cs-pick, .cs-join, .cs-rules, .cs-wager button"
)
_SMALL_TEXT = """(table, [least, teachers]) => {
    const texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT), small = [];
    while (texts.nextNode()) {
        const text = texts.currentNode.data.trim(), holder = texts.currentNode.parentElement;
        if (!text || holder.closest(teachers) || !holder.getBoundingClientRect().width) continue;
        const scale = holder.closest("text")?.getScreenCTM() ?? { a: 1, b: 0 };
        const size = parseFloat(getComputedStyle(holder).fontSize) * Math.hypot(scale.a, scale.b);
        if (size < least) small.push(`${size.toFixed(1)} px: ${text}`);
    }
    return small;
}"""
_RESIZED = "width => document.querySelector('.lm-BoxPanel-child').offsetWidth === width"
_SCROLLING = """() => [document.documentElement, ...document.querySelectorAll("body, body *")]
    .filter(box => box === document.documentElement || /auto|scroll/.test(getComputedStyle(box).overflow))
    .filter(box => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
    .map(box => `${box.tagName} ${box.className} scrolls: ${box.scrollWidth} by ${box.scrollHeight}`)
"""  # noqa: E501
_OVERLAPS = """async ([pieces, lettering]) => {
    const slides = document.getAnimations().filter(move => move instanceof CSSTransition);
    await Promise.allSettled(slides.map(slide => slide.finished));
    const boxes = (selector) => [...document.querySelectorAll(selector)]
        .map(part => [part, part.getBoundingClientRect()]);
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return boxes(pieces).flatMap(([piece, box]) => boxes(`${pieces}, ${lettering}`)
        .filter(([other, its]) => other !== piece && meet(box, its))
        .map(([other]) => `${piece.outerHTML} hides ${other.outerHTML}`));
}"""


def projector_faults(page):
    """Text that is too small, and whatever scrolls. A smaller picture is held to scale."""
    faults = []
    for width, height in ((1280, 720), (1920, 1080)):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(_RESIZED, arg=width)
        least = SMALLEST_PX * height / 1080
        found = page.locator(".ct-table").evaluate(_SMALL_TEXT, [least, _TEACHERS])
        faults += [f"At {width}, {fault}" for fault in found + page.evaluate(_SCROLLING)]
    return faults


def overlaps(page, pieces, lettering):
    """Where one of the pieces comes to rest on another, or on any of the lettering."""
    assert page.locator(pieces).count() and page.locator(lettering).count()
    return page.evaluate(_OVERLAPS, [pieces, lettering])
