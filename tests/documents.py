"""Writes the file kinds that people have."""

import csv
import io
import zipfile
from urllib.parse import quote
from xml.sax.saxutils import escape

import docx
import openpyxl
import xlwt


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


def members_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def open_document(rows):
    """An .ods file of one sheet, with text in every cell."""

    def cell(text):
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in text.splitlines())
        return f'<table:table-cell office:value-type="string">{lines}</table:table-cell>'

    names = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    sheet = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    body = f'<office:body><office:spreadsheet><table:table table:name="One">{sheet}</table:table></office:spreadsheet>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {names}>{body}</office:body></office:document-content>",
        }
    )


def old_excel(rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("One")
    for number, row in enumerate(rows):
        for place, text in enumerate(row):
            sheet.write(number, place, text)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def epub(pages, contents=(), version=3, **more):
    """`pages` are bodies by their names, in reading order. `contents` has a link and a title for each entry."""
    items = "".join(f'<item id="p{n}" href="{quote(name)}"/>' for n, name in enumerate(pages))
    spine = "".join(f'<itemref idref="p{n}"/>' for n in range(len(pages)))
    if version == 3:
        items += '<item id="toc" href="toc" properties="nav"/>'
        links = "".join(f'<li><a href="{link}">{title}</a></li>' for link, title in contents)
        toc = f'<html xmlns:epub="e"><body><nav epub:type="toc"><ol>{links}</ol></nav></body></html>'
    else:
        items += '<item id="toc" href="toc" media-type="application/x-dtbncx+xml"/>'
        point = '<navPoint><navLabel><text>{1}</text></navLabel><content src="{0}"/></navPoint>'
        toc = f'<ncx xmlns="n"><navMap>{"".join(point.format(*entry) for entry in contents)}</navMap></ncx>'
    page = '<?xml version="1.0" encoding="utf-8"?><html><head><title/></head><body>{}</body></html>'
    return zipped(
        {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": '<container xmlns="c"><rootfile full-path="book/index.opf"/></container>',
            "book/index.opf": f'<package xmlns="o"><manifest>{items}</manifest><spine>{spine}</spine></package>',
            "book/toc": toc,
            **{f"book/{name}": page.format(body) for name, body in sorted(pages.items())},
            **more,
        }
    )
