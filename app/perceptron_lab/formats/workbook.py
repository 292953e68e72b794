"""The rows of an XLSX workbook's visible sheets."""

import io
import string
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from perceptron_lab.experiment import limits
from perceptron_lab.formats.errors import TableError

TOO_LARGE = "The workbook is larger than 16 MB once unpacked. Save the sheet as CSV."
MOST_SHARED_TEXT = 4 * limits.BODY_BYTES
DAMAGE = (
    CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    ElementTree.ParseError,
    RuntimeError,
    EOFError,
    LookupError,
    ValueError,
)


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def workbook_sheets(data: bytes) -> dict[str, list[list[str]]]:
    """By name, leaving out those that are empty."""
    try:
        workbook = CalamineWorkbook.from_filelike(_unpacked(data))
        sheets = {
            sheet.name: workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
            for sheet in workbook.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
        }
        return {
            name: [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
            for name, sheet in sheets.items()
            if sheet.height
        }
    except TableError:
        raise
    except DAMAGE:
        raise TableError("The file is not a readable XLSX workbook.") from None


def _text(cell: object) -> str:
    return str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)


def _unpacked(data: bytes) -> io.BytesIO:
    """A copy whose size is known, since a small workbook can unpack to a vast one in three ways."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as plain:
        if "xl/workbook.xml" not in packed.namelist():
            raise zipfile.BadZipFile
        if sum(part.file_size for part in packed.infolist()) > limits.BODY_BYTES:
            raise TableError(TOO_LARGE)
        parts = {name: packed.read(name) for name in packed.namelist()}
        _check_size_in_memory(parts)
        for name, part in parts.items():
            plain.writestr(name, part)
    copy.seek(0)
    return copy


def _check_size_in_memory(parts: dict[str, bytes]) -> None:
    """Calamine makes each sheet a full rectangle, and copies a shared text for each use."""
    shared = _elements(parts.get("xl/sharedStrings.xml", b"<sst/>"), "si")
    lengths = [sum(map(len, text.itertext())) for text in shared]
    spanned = copied = 0
    for name, part in parts.items():
        if "worksheets/" not in name or not name.endswith(".xml"):
            continue
        height = width = 0
        for row, column, cell in _filled_cells(part):
            height, width = max(height, row), max(width, column)
            if cell.get("t") == "s" and (place := "".join(cell.itertext()).strip()):
                copied += lengths[int(place)]
        spanned += height * width
    if spanned > limits.TABLE_CELLS:
        raise TableError(f"The workbook spans more than {limits.TABLE_CELLS:,} cells.")
    if copied > MOST_SHARED_TEXT:
        raise TableError(TOO_LARGE)


def _filled_cells(sheet: bytes) -> Iterator[tuple[int, int, ElementTree.Element]]:
    """With its row and column, from 1. One that names no place follows the one before."""
    row = 0
    for cells in _elements(sheet, "row"):
        row, column = int(cells.get("r", row + 1)), 0
        for cell in cells:
            place = cell.get("r", "")
            letters = place.rstrip(string.digits)
            column = _column_number(letters[:4]) or column + 1
            # Excel writes a cell that is formatted but holds nothing as an empty tag.
            if len(cell):
                yield int(place[len(letters) :] or row), column, cell


def _column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**i for i, letter in enumerate(reversed(letters.upper())))


def _elements(xml: bytes, tag: str) -> Iterator[ElementTree.Element]:
    for _, element in ElementTree.iterparse(io.BytesIO(xml)):
        if element.tag.rpartition("}")[2] == tag:
            yield element
            element.clear()
