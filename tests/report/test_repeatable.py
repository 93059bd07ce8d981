"""A step that runs again must make the same file, or the mesh stores a second one."""

import io
import zipfile
from datetime import datetime

import openpyxl

from waypost_report import word
from waypost_report.application import content
from waypost_report.application.models import Application
from waypost_report.table import columns, workbook
from waypost_report.table.models import Table
from waypost_report.table.summaries import summarise


def years(data):
    return {part.date_time[0] for part in zipfile.ZipFile(io.BytesIO(data)).infolist()}


def test_a_workbook_does_not_depend_on_the_clock():
    table = Table(title="Paid", rows=[{"place": "西湖", "amount": 1}], charts=[{"by": "place"}])
    parts = table, columns.read_all(table), [summarise(table, table.charts[0])]
    data = workbook.render(*parts)
    properties = openpyxl.load_workbook(io.BytesIO(data)).properties
    assert properties.created == properties.modified == datetime.fromisoformat("2000-01-01")
    assert years(data) == {1980} and data == workbook.render(*parts)


def test_a_word_form_does_not_depend_on_the_clock():
    form = content.compose(Application(profile={}, matches=[]), "WP-0000")
    data = word.render("application.docx", form)
    assert years(data) == {1980} and data == word.render("application.docx", form)
