"""Specimen papers of a made-up software company in Hangzhou, drawn so that the demo ships no one's own."""

import io

import pylopdf_fonts_zh_cn
from PIL import Image, ImageDraw, ImageFont
from stdnum.cn import ric, uscc

NAME = "杭州示例软件有限公司"
REPRESENTATIVE = "张三"
CREDIT_CODE = "91330108MAEXAMPLE" + uscc.calc_check_digit("91330108MAEXAMPLE")
# Cards are issued under a district's code. 330100 is the city's own.
ID_NUMBER = "33010019900307001" + ric.calc_check_digit("330100199003070010")

_MARK = "样本  SPECIMEN  仅供演示"
_RED, _GOLD, _BLUE = "#c0282d", "#a87c1f", "#2a6f9e"


def licence() -> bytes:
    """A business licence in the landscape design, as a PNG."""
    sheet = _Sheet(1680, 1188, "#fffdf4")
    sheet.pen.rectangle((36, 36, 1644, 1152), outline=_GOLD, width=10)
    sheet.write(840, 130, _MARK, 44, _RED, centred=True)
    sheet.write(840, 290, "营 业 执 照", 120, _GOLD, centred=True)
    sheet.write(130, 280, "统一社会信用代码", 32)
    sheet.write(130, 330, CREDIT_CODE, 30)
    left = {
        "名称": NAME,
        "类型": "有限责任公司",
        "法定代表人": REPRESENTATIVE,
        "经营范围": "软件开发；信息技术咨询服务",
    }
    right = {"注册资本": "伍佰万元整", "成立日期": "2023年03月15日", "住所": "浙江省杭州市滨江区示例路1号"}
    for x, column in ((130, left), (940, right)):
        for row, (label, value) in enumerate(column.items()):
            y = 510 + 84 * row
            sheet.spread(x, y, label, 34, width=180)
            sheet.write(x + 215, y, value, 30)
    sheet.write(1080, 960, "登 记 机 关", 34)
    sheet.write(1300, 960, "示例登记机关", 30)
    return sheet.png()


def id_card() -> bytes:
    """The portrait side of the legal representative's card, as a PNG."""
    sheet = _Sheet(1028, 648, "#eef5fa")
    sheet.write(514, 48, _MARK, 32, _RED, centred=True)
    details = {
        "姓名": REPRESENTATIVE,
        "性别": "男",
        "出生": "1990 年 3 月 7 日",
        "住址": "浙江省杭州市示例路2号",
    }
    for row, (label, value) in enumerate(details.items()):
        sheet.spread(70, 135 + 85 * row, label, 28, width=76, colour=_BLUE)
        sheet.write(185, 135 + 85 * row, value, 36)
    sheet.spread(310, 220, "民族", 28, width=76, colour=_BLUE)
    sheet.write(415, 220, "汉", 36)
    sheet.pen.ellipse((755, 130, 895, 290), fill="#b8c6d1")
    sheet.pen.pieslice((695, 305, 955, 585), 180, 360, fill="#b8c6d1")
    sheet.write(70, 560, "公民身份号码", 28, _BLUE)
    sheet.write(320, 560, ID_NUMBER, 46)
    return sheet.png()


class _Sheet:
    def __init__(self, width: int, height: int, colour: str) -> None:
        self._picture = Image.new("RGB", (width, height), colour)
        self.pen = ImageDraw.Draw(self._picture)

    def write(
        self, x: float, y: float, text: str, size: int, colour: str = "black", centred: bool = False
    ) -> None:
        font = ImageFont.truetype(pylopdf_fonts_zh_cn.sans_path(), size)
        self.pen.text((x, y), text, colour, font, anchor="mm" if centred else "lm")

    def spread(self, x: float, y: float, label: str, size: int, width: int, colour: str = "black") -> None:
        """Space a label out so that all in its column are equally wide."""
        for i, character in enumerate(label):
            self.write(x + i * (width - size) / (len(label) - 1), y, character, size, colour)

    def png(self) -> bytes:
        buffer = io.BytesIO()
        self._picture.save(buffer, "PNG")
        return buffer.getvalue()
