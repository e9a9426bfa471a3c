"""Writes the file kinds that people have."""

import csv
import io
import zipfile

import docx
import openpyxl


def zipped(members):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def word(paragraphs):
    document = docx.Document()
    for paragraph in paragraphs[:-1]:
        own = document.add_paragraph(paragraph[:5])
        own.add_run(paragraph[5:]).bold = True
    document.add_table(1, 1).cell(0, 0).text = paragraphs[-1]
    document.save(buffer := io.BytesIO())
    return buffer.getvalue()


def pdf(pages):
    """Each page is a list of lines, in Helvetica."""
    objects = ["<</Type/Catalog/Pages 2 0 R>>", "", "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"]
    for lines in pages:
        drawn = "BT /F 10 Tf 14 TL 50 750 Td " + " ".join(f"({line}) Tj T*" for line in lines) + " ET"
        objects.append(f"<</Length {len(drawn)}>>stream\n{drawn}\nendstream")
        objects.append(f"<</Type/Page/Parent 2 0 R/Resources<</Font<</F 3 0 R>>>>/Contents {len(objects)} 0 R>>")
    kids = " ".join(f"{5 + 2 * n} 0 R" for n in range(len(pages)))
    objects[1] = f"<</Type/Pages/MediaBox[0 0 600 800]/Count {len(pages)}/Kids[{kids}]>>"
    body = "".join(f"{n} 0 obj {each} endobj\n" for n, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer <</Root 1 0 R>>\n%%EOF".encode()


def excel(*sheets):
    book = openpyxl.Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Part {number + 1}") if number else book.active
        for row in rows:
            sheet.append(row)
            for cell in sheet[sheet.max_row]:
                cell.data_type = "s" if cell.data_type == "f" else cell.data_type  # =1+1 is text
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def delimited(rows, **dialect):
    csv.writer(buffer := io.StringIO(), **dialect).writerows(rows)
    return buffer.getvalue()
