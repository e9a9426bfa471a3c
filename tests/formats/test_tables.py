import math

from explorer.formats.tables import write_csv


def test_words_stay_text_and_numbers_stay_numbers(tmp_path):
    write_csv(path := tmp_path / "a.csv", ["word", "x"], [("=1+1", -0.5), ("-", math.nan), ('a,"b"', 3), ("@x", None)])
    assert path.read_text().splitlines() == ["word,x", "'=1+1,-0.5", "-,", '"a,""b""",3', "'@x,"]


def test_chinese_gets_the_mark_that_excel_needs(tmp_path):
    write_csv(path := tmp_path / "a.csv", ["word"], [("猫",)])
    assert path.read_bytes() == "\ufeffword\r\n猫\r\n".encode()
