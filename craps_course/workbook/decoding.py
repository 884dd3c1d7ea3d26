"""Turns a file's bytes into text."""

WESTERN = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
"""For tables and settings. With more to choose from, a short list of names is misread."""
FOR_CODE = (
    *WESTERN,
    *("big5hkscs", "cp932", "cp949", "euc_jis_2004", "euc_kr", "gb18030", "shift_jis_2004"),
    *("cp1251", "koi8-r"),
)
"""With the code pages that a `# coding:` line may name, and that Windows-1252 would garble."""


def encoding_of(data: bytes, among: tuple[str, ...] = WESTERN) -> str:
    """The codec that reads these bytes, and that can write any text back in their place."""
    import chardet  # Slow to load, and a process that reads no file never needs it.

    found = chardet.detect(
        data, include_encodings=among, max_bytes=len(data) + 1, compat_names=False
    )["encoding"]
    return "utf-8" if found in (None, "ascii") else str(found)


def decode(data: bytes, among: tuple[str, ...] = WESTERN) -> str:
    """The text, without a byte-order mark."""
    return data.decode(encoding_of(data, among), errors="replace").lstrip("\ufeff")
