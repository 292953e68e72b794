"""The rows of an XLSX workbook's first sheet that holds a table."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from perceptron_lab.experiment import limits
from perceptron_lab.formats.errors import TableError

TOO_LARGE = "The workbook is larger than 16 MB once unpacked. Save the sheet as CSV."
CELL_PLACE = re.compile(rb"""\s(?:r|ref)\s*=\s*["'](?:\w+:)?([A-Za-z]*)(\d+)["']""")
SHARED_TEXT_USE = re.compile(rb"""\st\s*=\s*["']s["'][^>]*>\s*<(?:\w+:)?v>(\d+)""")


def workbook_rows(data: bytes) -> Iterator[list[str]]:
    try:
        workbook = CalamineWorkbook.from_filelike(_unpacked(data))
        sheets = (
            workbook.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(
                skip_empty_area=False
            )
            for sheet in workbook.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible
        )
        rows = next((rows for rows in sheets if len(rows) > 1 and len(rows[0]) > 1), [])
    except TableError:
        raise
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError):
        raise TableError("The file is not a readable XLSX workbook.") from None
    return ([_text(cell) for cell in row] for row in rows)


def _text(cell: object) -> str:
    return str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)


def _unpacked(data: bytes) -> io.BytesIO:
    """A copy whose size is known, since a small workbook can unpack to a vast one in three ways."""
    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        if "xl/workbook.xml" not in packed.namelist():
            raise zipfile.BadZipFile
        if sum(part.file_size for part in packed.infolist()) > limits.BODY_BYTES:
            raise TableError(TOO_LARGE)
        parts = {name: packed.read(name) for name in packed.namelist()}

    texts = re.split(rb"</(?:\w+:)?si>", parts.get("xl/sharedStrings.xml", b""))
    for name, part in parts.items():
        if "worksheets/" in name:
            _check_extent(part)
            uses = (int(use[1][:9]) for use in SHARED_TEXT_USE.finditer(part))
            if sum(len(texts[use]) for use in uses if use < len(texts)) > 4 * limits.BODY_BYTES:
                raise TableError(TOO_LARGE)

    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as plain:
        for name, part in parts.items():
            plain.writestr(name, part)
    copy.seek(0)
    return copy


def _check_extent(sheet: bytes) -> None:
    """A sheet is read as a full rectangle, so one cell in a far corner would fill the memory."""
    # Excel writes formatted cells and rows that hold nothing as empty tags; those are never read.
    filled = re.sub(rb"<[^<>]*/>", b"", sheet)
    last_row, columns = 0, {b""}
    for place in CELL_PLACE.finditer(filled):
        last_row = max(last_row, int(place[2][:9]))
        columns.add(place[1][:6].upper())
    width = max(
        sum((letter - 64) * 26**power for power, letter in enumerate(reversed(letters)))
        for letters in columns
    )
    if last_row * width > limits.TABLE_CELLS:
        raise TableError(f"The sheet spans more than {limits.TABLE_CELLS:,} cells.")
