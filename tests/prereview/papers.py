"""Draws documents in fixed designs, and saves them in each format."""

import io
import zipfile

import pylopdf_fonts_zh_cn as fonts
from PIL import Image, ImageDraw, ImageFont

COMPANY = {
    "名称": "宁波示例精密机械制造有限公司",
    "类型": "有限责任公司（自然人投资或控股）",
    "法定代表人": "李四",
    "经营范围": "一般项目：机械设备研发；金属\n型材销售；住房租赁（除依法须经\n批准的项目外）",
    "注册资本": "捌佰万元整",
    "成立日期": "2016年11月08日",
    "营业期限": "2016年11月08日至长期",
    "住所": "浙江省宁波市鄞州区示例街道样本\n路128号3幢502室",
}
CREDIT_CODE = "91330212MA00000011"
RECEIPT = [
    "EXAMPLE TRADING LTD",
    "12 Sample Road",
    "Date: 25/03/2024 10:15",
    "Tea|40.00",
    "Cake|2.50",
    "TOTAL|42.50",
    "CASH|50.00",
    "CHANGE|7.50",
]


def write(picture, x, y, text, size, colour="black", anchor="lm", serif=False):
    font = ImageFont.truetype(fonts.serif_path() if serif else fonts.sans_path(), size)
    for i, line in enumerate(text.split("\n")):
        ImageDraw.Draw(picture).text((x, y + i * size * 1.3), line, colour, font, anchor)


def _column(picture, x, y, entries, drift):
    for label, value in entries.items():
        width = max(140, 28 * len(label))
        for i, character in enumerate(label):
            write(picture, x + i * (width - 28) / (len(label) - 1), y, character, 28)
        write(picture, x + width + 28, y + drift, value, 24, serif=True)
        y += 58 + 24 * value.count("\n")


def portrait_licence(entries=COMPANY, code=CREDIT_CODE, drift=0):
    picture = Image.new("RGB", (900, 1270), "#fbf8ec")
    write(picture, 90, 130, "编号 330212000201611080", 20)
    write(picture, 450, 270, "营 业 执 照", 90, "#a87c1f", "mm")
    write(picture, 370, 390, f"统一社会信用代码  {code}", 22)
    _column(picture, 120, 460, dict(sorted(entries.items(), key=lambda entry: entry[0] == "经营范围")), drift)
    write(picture, 480, 1110, "登 记 机 关", 28)
    write(picture, 560, 1170, "2021 年 06 月 30 日", 24)
    return picture


def landscape_licence(entries=COMPANY, code=CREDIT_CODE, drift=0):
    picture = Image.new("RGB", (1400, 990), "#fbf8ec")
    write(picture, 700, 220, "营 业 执 照", 100, "#a87c1f", "mm")
    write(picture, 90, 200, "统一社会信用代码", 26)
    write(picture, 90, 242, code, 24, serif=True)
    write(picture, 90, 290, "证照编号：330212000201611080", 18)
    write(picture, 1150, 200, "扫描二维码登录\n了解更多登记、\n备案、许可信息", 16)
    pairs = list(entries.items())
    _column(picture, 90, 420, dict(pairs[:4]), drift)
    _column(picture, 770, 420, dict(pairs[4:]), drift)
    write(picture, 900, 800, "登 记 机 关", 28)
    write(picture, 1000, 870, "2021 年 06 月 30 日", 24)
    return picture


def card_front(name, number, born="1990 年 3 月 7 日"):
    picture = Image.new("RGB", (856, 540), "#e8f0f4")
    for y, label, value in [
        (90, "姓 名", name),
        (160, "性 别", "男"),
        (230, "出 生", born),
        (300, "住 址", "示例路2号"),
    ]:
        write(picture, 60, y, label, 24, "#2a6f9e")
        write(picture, 155, y, value, 30)
    write(picture, 60, 460, "公民身份号码", 24, "#2a6f9e")
    write(picture, 280, 460, number, 38)
    return picture


def card_back(term):
    picture = Image.new("RGB", (856, 540), "#e8f0f4")
    write(picture, 520, 90, "中华人民共和国", 48, anchor="mm")
    write(picture, 520, 190, "居 民 身 份 证", 70, anchor="mm")
    for y, label, value in [(390, "签发机关", "示例市公安局"), (460, "有效期限", term)]:
        write(picture, 190, y, label, 26)
        write(picture, 335, y, value, 28)
    return picture


def receipt(rows=RECEIPT, ink="black", paper="white"):
    picture = Image.new("RGBA", (420, 60 + 40 * len(rows)), paper)
    for i, row in enumerate(rows):
        words, _, amount = row.partition("|")
        write(picture, 30, 50 + 40 * i, words, 24, ink)
        write(picture, 390, 50 + 40 * i, amount, 24, ink, "rm")
    return picture


def saved(picture, format="PNG", **options):
    buffer = io.BytesIO()
    (picture if format == "PNG" else picture.convert("RGB")).save(buffer, format, **options)
    return buffer.getvalue()


def text_pdf(texts, size=(595, 842), trailer=""):
    """A page of (x, y, text). Its font is not embedded."""
    content = "\n".join(
        f"BT /F 10 Tf {x} {size[1] - y} Td <{text.encode('utf-16-be').hex()}> Tj ET" for x, y, text in texts
    )
    return f"""%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 {size[0]} {size[1]}] /Contents 4 0 R
  /Resources <</Font <</F 5 0 R>> >> >> endobj
4 0 obj <</Length {len(content)}>> stream
{content}
endstream endobj
5 0 obj <</Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H /DescendantFonts [<<
  /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light /W [1 95 500]
  /CIDSystemInfo <</Registry (Adobe) /Ordering (GB1) /Supplement 2>>
  /FontDescriptor <</Type /FontDescriptor /Flags 6 /Ascent 880 /Descent -120>> >>] >> endobj
trailer <</Root 1 0 R {trailer}>>
%%EOF""".encode()


def locked_pdf():
    lock = (
        f"/Encrypt <</Filter /Standard /V 1 /R 2 /P -1 /O <{'ab' * 32}> /U <{'cd' * 32}> >> /ID [<00> <00>]"
    )
    return text_pdf([], trailer=lock)


def till_pdf(*rows):
    """A receipt as a text layer, which tries the rules without the cost of OCR."""
    texts = []
    for i, row in enumerate(rows):
        words, _, amount = row.partition("|")
        texts += [(20, 30 + 14 * i, words), (220, 30 + 14 * i, amount)]
    return text_pdf(texts)


def ofd(texts, picture=None):
    """A page of (x, y, text), in points as for a PDF, or one that holds a scan."""
    objects = [
        f'<TextObject Boundary="{x * 0.35} {y * 0.35} 90 4" Size="3.5">'
        f'<TextCode X="0" Y="0"><![CDATA[{text}]]></TextCode></TextObject>'
        for x, y, text in texts
    ]
    objects += ['<ImageObject Boundary="0 0 210 297" ResourceID="7"/>'] * bool(picture)
    parts = {
        "OFD.xml": ("OFD", "<DocBody><DocRoot>Doc_0/Document.xml</DocRoot></DocBody>"),
        "Doc_0/Document.xml": (
            "Document",
            "<CommonData><DocumentRes>Res.xml</DocumentRes></CommonData>"
            '<Pages><Page BaseLoc="Pages/First.xml"/></Pages>',
        ),
        "Doc_0/Res.xml": ("Res", '<MultiMedia ID="7"><MediaFile>scan.png</MediaFile></MultiMedia>'),
        "Doc_0/Pages/First.xml": ("Page", f"<Content><Layer>{''.join(objects)}</Layer></Content>"),
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, (root, content) in parts.items():
            archive.writestr(name, f'<{root} xmlns="http://www.ofdspec.org/2016">{content}</{root}>')
        if picture:
            archive.writestr("Doc_0/scan.png", saved(picture))
    return buffer.getvalue()
