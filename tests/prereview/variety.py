"""Draws labelled licences, ID cards and invoices at random, and photographs them badly.

    python tests/prereview/variety.py FOLDER COUNT SEED [FONT...]

The folder can be given to bench/accuracy.py. Every name and number is made up.
"""

import io
import json
import math
import random
import sys
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path

import cv2
import numpy as np
import pylopdf_fonts_zh_cn as fonts
import zxingcpp
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont
from stdnum.cn import ric, uscc

CITIES = {
    "330106": "杭州市",
    "440305": "深圳市",
    "110108": "北京",
    "510107": "成都",
    "320505": "苏州",
    "650102": "乌鲁木齐",
}
BRANDS = "鑫源恒泰瑞丰华宇博睿晟达嘉禾锦程蓝翔启航云帆中联众诚峻熙骐骥澜沧一三力天"
TRADES = [
    "科技",
    "网络科技",
    "餐饮管理",
    "建筑装饰工程",
    "国际贸易",
    "生物医药",
    "文化传媒",
    "新能源汽车销售服务",
]
SCOPE = (
    "一般项目：技术服务、技术开发、技术咨询；金属型材销售；住房租赁；第二类医疗器械销售；"
    "企业名称代理；会议及展览服务（除依法须经批准的项目外，凭营业执照依法自主开展经营活动）"
)
FONTS = [fonts.serif_path(), fonts.sans_path()]
BROWN = (156, 82, 35)


class Page:
    def __init__(self, rng, size, paper):
        self.rng, self.picture = rng, Image.new("RGB", size, paper)
        self.pen, self.font = ImageDraw.Draw(self.picture), rng.choice(FONTS)

    def value(self, x, y, text, size, width=99, colour="#181818"):
        """Returns how many lines it took."""
        lines = [text[i : i + width] for i in range(0, len(text), width)]
        for i, line in enumerate(lines):
            self.pen.text((x, y + i * size * 1.25), line, colour, ImageFont.truetype(self.font, size), "lm")
        return len(lines)

    def label(self, x, y, text, size, width=0, colour="black", bold=0):
        font = ImageFont.truetype(fonts.sans_path(), size)
        step = (width - size) / (len(text) - 1) if width else size
        for i, character in enumerate(text):
            self.pen.text((x + i * step, y), character, colour, font, "lm", stroke_width=bold)

    def waves(self, colour):
        for y in range(0, self.picture.height, 14):
            self.pen.line(
                [(x, y + 18 * math.sin(x / 37 + y)) for x in range(0, self.picture.width, 6)], colour
            )


def qr(text, side):
    code = zxingcpp.create_barcode(text, zxingcpp.BarcodeFormat.QRCode)
    return Image.fromarray(np.asarray(code.to_image(scale=8))).resize((side, side))


def sealed(picture, x, y, radius, text):
    layer = Image.new("RGB", picture.size, "white")
    pen, red = ImageDraw.Draw(layer), (226, 52, 58)
    pen.ellipse((x - radius, y - radius, x + radius, y + radius), outline=red, width=radius // 18)
    pen.text((x, y), "★", red, ImageFont.truetype(fonts.sans_path(), radius * 2 // 3), "mm")
    for i, character in enumerate(text):
        turn, side = 250 * (i / (len(text) - 1) - 0.5), radius // 3
        glyph = Image.new("L", (side, side))
        font = ImageFont.truetype(fonts.sans_path(), side * 4 // 5)
        ImageDraw.Draw(glyph).text((side / 2, side / 2), character, 255, font, "mm")
        at = (
            x + 0.74 * radius * math.sin(math.radians(turn)),
            y - 0.74 * radius * math.cos(math.radians(turn)),
        )
        layer.paste(
            red, [round(part - side / 2) for part in at], glyph.rotate(-turn, Image.Resampling.BICUBIC)
        )
    return ImageChops.multiply(picture.convert("RGB"), layer)


def watermarked(picture, text, angle=28, opacity=70):
    layer = Image.new("RGBA", picture.size, (120, 120, 120, 0))
    font = ImageFont.truetype(fonts.sans_path(), 28)
    for y in range(0, picture.height, 260):
        for x in range(0, picture.width, 520):
            ImageDraw.Draw(layer).text((x, y), text, (120, 120, 120, opacity), font, "lm")
    return Image.alpha_composite(picture.convert("RGBA"), layer.rotate(angle, Image.Resampling.BICUBIC))


def photographed(picture, rng, angle=None):
    """On a desk, turned, seen from one side, partly in shadow, soft and noisy."""
    if angle is None:
        angle = rng.choice(
            [rng.uniform(-8, 8), rng.choice([90, 180, 270]) + rng.uniform(-8, 8), rng.uniform(0, 360)]
        )
    width, height = picture.size
    corners = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
    seen = corners + [[rng.uniform(-0.06, 0.06) * side for side in picture.size] for _ in corners]
    seen = seen @ cv2.getRotationMatrix2D((0, 0), angle, rng.uniform(0.8, 1.2))[:, :2].T
    margin = rng.uniform(0.03, 0.2) * min(picture.size)
    seen += margin - seen.min(axis=0)
    size = (seen.max(axis=0) + margin).astype(int).tolist()
    matrix = cv2.getPerspectiveTransform(corners, np.float32(seen))
    desk = rng.choice([(91, 74, 58), (200, 200, 205), (30, 30, 34), (150, 60, 40)])
    pixels = cv2.warpPerspective(np.asarray(picture.convert("RGB")), matrix, size, borderValue=desk)
    pixels = cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.4, 1.1)).astype(np.float32)
    shade = Image.new("L", (64, 64), 255)
    ImageDraw.Draw(shade).polygon(
        [(rng.randint(-20, 84), rng.randint(-20, 84)) for _ in range(4)], rng.randint(110, 200)
    )
    light = np.asarray(shade.filter(ImageFilter.GaussianBlur(1)).resize(size), np.float32) / 255
    pixels *= (
        light[..., None] * np.float32([1, rng.uniform(0.92, 1), rng.uniform(0.8, 1)]) * rng.uniform(0.7, 1)
    )
    pixels += 4 * np.random.default_rng(0).standard_normal(pixels.shape, np.float32)
    return Image.fromarray(pixels.clip(0, 255).astype("uint8"))


def person(rng):
    if rng.random() < 0.08:
        return rng.choice(["阿依古丽·买买提", "欧阳晓曦", "艾力·吐尔逊"])
    return rng.choice("王李张刘陈杨黄赵吴周徐孙朱郭林罗郑梁谢韩曹邓") + "".join(
        rng.sample("伟芳娜敏静磊军洋勇艳杰娟涛明超秀霞平刚桂英建华文玉兰志鹏晖琦淼婷", rng.choice([1, 2, 2]))
    )


def firm(rng, city, ending="有限公司"):
    brand, trade = "".join(rng.sample(BRANDS, rng.choice([2, 3]))), rng.choice(TRADES)
    return f"{brand}{trade}（{city}）{ending}" if rng.random() < 0.2 else f"{city}{brand}{trade}{ending}"


def credit_code(rng, region, start="91"):
    body = (
        start
        + region
        + rng.choice(["MA", "56", "07"])
        + "".join(rng.choices("0123456789ABCDEFGHJKLMNPQRTUWXY", k=7))
    )
    return body + uscc.calc_check_digit(body)


def some_day(rng, first, last):
    return date(first, 1, 1) + timedelta(rng.randrange(365 * (last - first)))


def in_words(value):
    whole, cents = divmod(int(value * 100), 100)
    text = ""
    for place, digit in reversed(list(enumerate(map(int, reversed(str(whole)))))):
        text += (
            "零壹贰叁肆伍陆柒捌玖"[digit] + ["", "拾", "佰", "仟"][place % 4]
            if digit
            else "零" * (text[-1:] != "零")
        )
        text = text.rstrip("零") + "万" if place == 4 else text
    parts = [
        f"{'零壹贰叁肆伍陆柒捌玖'[n]}{unit}" for n, unit in zip(divmod(cents, 10), "角分", strict=True) if n
    ]
    return text.rstrip("零") + "圆" + ("".join(parts) or "整")


def licence(rng):
    region, city = rng.choice(list(CITIES.items()))
    ending, kind, head, capital_label, place = rng.choice(
        [("有限公司", "有限责任公司（自然人投资或控股）", "法定代表人", "注册资本", "住所")] * 3
        + [
            ("股份有限公司", "其他股份有限公司（非上市）", "法定代表人", "注册资本", "住所"),
            ("经营部", "个体工商户", "经营者", None, "经营场所"),
            ("有限公司第一分公司", "有限责任公司分公司", "负责人", None, "营业场所"),
            ("合伙企业（有限合伙）", "有限合伙企业", "执行事务合伙人", "出资额", "主要经营场所"),
            ("中心", "个人独资企业", "投资人", None, "住所"),
        ]
    )
    day, millions = some_day(rng, 1998, 2025), rng.choice([3, 10, 50, 108, 500, 1000, 3680])
    words = in_words(Decimal(millions))[:-2]
    capital = rng.choice(
        [f"{words}万元整", f"人民币{words}万元", f"{millions}.0000万元整", f"{millions}万元人民币"]
    )
    printed_day = f"{day.year}年{day.month:02}月{day.day:02}日"
    if rng.random() < 0.15:
        digits = str.maketrans("0123456789", "〇一二三四五六七八九")
        month, of_month = (
            f"{n // 10 if n > 19 else ''}{'十' * (n > 9)}{n % 10 or ''}" for n in (day.month, day.day)
        )
        printed_day = f"{day.year}年{month}月{of_month}日".translate(digits)
    labels = {
        "name": firm(rng, city, ending),
        "credit_code": credit_code(rng, region, "92" if head == "经营者" else "91"),
        "legal_representative": person(rng),
        "established": day.isoformat(),
        "registered_capital": capital if capital_label else None,
    }
    left = {"名称": labels["name"], "类型": kind, head: labels["legal_representative"]}
    right = (
        {capital_label: capital} if capital_label else {"组成形式": "个人经营"} if head == "经营者" else {}
    )
    right["注册日期" if head == "经营者" else "成立日期"] = printed_day
    if rng.random() < 0.6:
        right["营业期限"] = rng.choice(["长期", f"{printed_day}至长期", f"{printed_day} 至 2049年12月31日"])
    address = {
        place: f"{city}高新区示例街道样本路{rng.randint(1, 999)}号{rng.randint(1, 9)}幢{rng.randint(101, 2909)}室"
    }
    scope = {"经营范围": SCOPE[: rng.randint(20, 90)]}
    landscape = rng.random() < 0.6
    page = Page(rng, (1680, 1188) if landscape else (1100, 1556), rng.choice(["#fbf8ec", "#f1f5ee", "white"]))
    page.waves("#ebe6d4")
    width, height = page.picture.size
    page.pen.rectangle((40, 40, width - 40, height - 40), outline="#c9b27a", width=14)
    page.pen.ellipse((width / 2 - 70, 70, width / 2 + 70, 210), "#d8322a")
    page.label(width / 2 - 260, 300, "营业执照", 104, 520, "#b08a2a", 2)
    page.label(width / 2 - 70, 388, "(副本)", 34)
    serial, code = "".join(rng.choices("0123456789", k=rng.choice([18, 20]))), labels["credit_code"]
    size, drift, bold = rng.randint(19, 26), rng.uniform(-14, 14), rng.choice([0, 0.6])
    link = rng.choice([f"https://register.example/?uniscid={code}", "https://register.example/q/7f3a"])
    if landscape:
        page.label(120, 250, "统一社会信用代码", 27, bold=bold)
        page.value(120, 296, code + rng.choice(["", " (1/1)", "（1-1）"]), size)
        page.value(120, 340, rng.choice(["", f"证照编号：{serial}"]), 18)
        page.picture.paste(qr(link, 140), (1290, 220))
        page.value(
            1435, 250, "扫描二维码登录“国家企业信用信息公示系统”了解更多登记、备案、许可、监管信息", 16, 9
        )
        columns = [(120, 490, left | scope, 590), (960, 490, right | address, 430)]
    else:
        page.value(110, 130, f"编号 {serial}", 20)
        page.label(440, 460, "统一社会信用代码", 24, bold=bold)
        page.value(650, 460 + drift / 2, code, size)
        page.picture.paste(qr(link, 170), (150, 1270))
        columns = [(150, 550, {"名称": "", "类型": "", **address} | left | right | scope, 570)]
    for x, y, entries, room in columns:
        for label, value in entries.items():
            page.label(x, y, label, min(30, 170 // len(label)), 170, bold=bold)
            y += max(64, 26 + 1.25 * size * page.value(x + 196, y + drift, value, size, room // size))
    page.label(width - 620, height - 240, "登记机关", 30, 190)
    page.value(width - 420, height - 150, "2025 年 06 月 30 日", 26)
    page.value(70, height - 18, "国家企业信用信息公示系统网址：http://register.example", 16)
    page.value(width - 380, height - 18, "国家市场监督管理总局监制", 16)
    picture = sealed(page.picture, width - 300, height - 230, 115, f"{city}市场监督管理局")
    if rng.random() < 0.4:
        picture = sealed(picture, rng.randint(350, width - 300), rng.randint(500, 760), 125, labels["name"])
    if rng.random() < 0.35:
        picture = watermarked(picture, labels["name"], rng.choice([20, 30, 45]), rng.randint(40, 90))
    return picture, labels


def id_card(rng):
    page = Page(rng, (1028, 648), "#e4ebf1")
    page.waves(rng.choice(["#dcc9dc", "#bcd6e6"]))
    labels = dict.fromkeys(["name", "id_number", "birth_date", "valid_until"])
    region, city = rng.choice(list(CITIES.items()))
    if rng.random() < 0.3:
        start = some_day(rng, 2018, 2026).replace(day=rng.randint(1, 28))
        end = rng.choice([None, *(start.replace(year=start.year + years) for years in (10, 20))])
        page.pen.ellipse((60, 50, 230, 230), "#d04038")
        page.label(360, 100, "中华人民共和国", 56, 520, bold=1)
        page.label(290, 220, "居民身份证", 88, 660, bold=1)
        for y, label, value in [
            (470, "签发机关", f"{city}公安局示例分局"),
            (555, "有效期限", f"{start:%Y.%m.%d}-" + (f"{end:%Y.%m.%d}" if end else "长期")),
        ]:
            page.label(230, y, label, 30, bold=0.5)
            page.value(400, y, value, 32)
        return page.picture, labels | {"valid_until": end.isoformat() if end else "长期"}
    born, name, blue = some_day(rng, 1950, 2005), person(rng), rng.choice(["#3f8fc0", "#6aa9cf"])
    number = f"{region}{born:%Y%m%d}{rng.randrange(1000):03}"
    number += ric.calc_check_digit(number + "0")
    for x, y, label in [
        (70, 105, "姓名"),
        (70, 190, "性别"),
        (300, 190, "民族"),
        (70, 270, "出生"),
        (70, 355, "住址"),
    ]:
        page.label(x, y, label, 26, 76, blue)
    page.value(185, 103, "　".join(name) if len(name) == 2 and rng.random() < 0.5 else name, 40)
    page.value(185, 190, rng.choice("男女"), 34)
    page.value(400, 190, "汉", 34)
    for x, number_of, after, unit in [
        (185, born.year, 285, "年"),
        (335, born.month, 390, "月"),
        (440, born.day, 495, "日"),
    ]:
        page.value(x, 270, str(number_of), 34)
        page.label(after, 270, unit, 26, colour=blue)
    page.value(185, 355, f"{city}高新区示例街道样本路{rng.randint(1, 999)}号2单元601室", 34, 12)
    page.pen.ellipse((735, 100, 895, 290), "#6b5a52")
    page.pen.pieslice((665, 300, 965, 620), 180, 360, "#2d3440")
    page.label(70, 560, "公民身份号码", 27, 200, blue)
    page.label(335, 560, number, 42, 620)
    picture = watermarked(page.picture, "仅供办理业务使用") if rng.random() < 0.25 else page.picture
    return picture, labels | {"name": name, "id_number": number, "birth_date": born.isoformat()}


def invoice(rng):
    digital = rng.random() < 0.5
    page = Page(rng, (1650, 1090), "white")
    ink, form = rng.choice(["#181818", "#181818", "#2b3f9e"]), (128, 0, 0) if digital else BROWN
    net = Decimal(rng.randrange(100, 10 ** rng.randint(4, 8))) / 100
    tax = round(net * rng.choice([1, 3, 6, 13]) / 100, 2)
    day, (region, city) = some_day(rng, 2017, 2026), rng.choice(list(CITIES.items()))
    labels = {
        "number": "".join(rng.choices("00123456789", k=20 if digital else 8)),
        "date": day.isoformat(),
        "total": str(net + tax),
        "seller": firm(rng, city),
        "buyer": rng.choice(["个人", firm(rng, city), firm(rng, city), firm(rng, city)]),
    }
    drift = 0 if digital else rng.uniform(-9, 9)

    def pair(x, y, label, value, width=0):
        page.label(x, y, label + "：", 22, width, form)
        page.value(x + (width or 22 * len(label) + 22) + 6, y + drift, value, 23, colour=ink)

    def upright(x, y, text):
        page.value(x, y, text, 22, 1, form)

    page.label(500, 90, "电子发票（普通发票）" if digital else "增值税电子普通发票", 50, colour=form)
    if rng.random() < 0.5:
        kind, stated = ("32,", net + tax) if digital else ("10,033001900111", net)
        page.picture.paste(qr(f"01,{kind},{labels['number']},{stated},{day:%Y%m%d},,A1B2", 160), (60, 30))
    header = {"发票号码": labels["number"], "开票日期": f"{day.year}年{day.month:02}月{day.day:02}日"}
    if not digital:
        header = {"发票代码": "033001900111", **header, "校验码": "12345 67890 12345 67890"}
    for i, (label, value) in enumerate(header.items()):
        pair(1180, 62 + 38 * i, label, value, 110)
    goods, sums = (400, 740) if digital else (385, 680)
    for y in (215, goods - 22, sums + 25, sums + 90, 960):
        page.pen.line((40, y, 1610, y), form, 2)
    for x, y, side, party in [
        (50, 245, "购买方", "buyer"),
        (835, 245, "销售方", "seller") if digital else (50, 800, "销售方", "seller"),
    ]:
        upright(x, y + (0 if digital else 20), side + "信息" * digital)
        page.pen.line((x + 36, y - 30, x + 36, y + 118), form, 2)
        if digital:
            pair(x + 50, y + 20, "名称", labels[party])
            pair(x + 50, y + 85, "统一社会信用代码/纳税人识别号", credit_code(rng, region))
        else:
            details = {
                "名称": labels[party],
                "纳税人识别号": credit_code(rng, region),
                "地址、电话": f"{city}样本路8号",
                "开户行及账号": "示例银行 1202020419900",
            }
            for i, (label, value) in enumerate(details.items()):
                pair(x + 55, y - 8 + 35 * i, label, value, 160)
    if not digital:
        upright(960, 265, "密码区")
        page.value(1010, 240, "".join(rng.choices("0123456789<>*+-/", k=112)), 25, 28, ink)
    columns = {
        "项目名称" if digital else "货物或应税劳务、服务名称": 90,
        "规格型号": 450,
        "单位": 640,
        "数量": 780,
        "单价": 950,
        "金额": 1160,
        "税率": 1310,
        "税额": 1490,
    }
    for label, x in columns.items():
        page.label(x, goods, label, 22, colour=form)
    for x, value in [(50, "*信息技术服务*服务费"), (800, 1), (930, net), (1130, net), (1470, tax)]:
        page.value(x, goods + 40 + drift, str(value), 23, colour=ink)
    page.label(130, sums, "合计", 22, 150, form)
    page.value(1110, sums + drift, f"￥{net}", 23, colour=ink)
    page.value(1450, sums + drift, f"￥{tax}", 23, colour=ink)
    page.label(110, sums + 58, "价税合计（大写）", 22, colour=form)
    page.value(450, sums + 58 + drift, "ⓧ" + in_words(net + tax), 24, colour=ink)
    page.label(1130, sums + 58, "（小写）", 22, colour=form)
    page.value(1230, sums + 58 + drift, f"￥{net + tax}", 25, colour=ink)
    pair(90, 1000, "开票人", person(rng))
    picture = sealed(page.picture, 800, 100, 80, "全国统一发票监制章")
    return sealed(
        picture, rng.choice([1380, 1380, 480]), rng.randint(800, 930), 115, labels["seller"]
    ), labels


DRAWERS = {"licences": licence, "id-cards": id_card, "invoices": invoice}


def jpeg(drawer, seed):
    """A labelled document as a scan or, four times in five, as a photograph."""
    rng = random.Random(seed)
    picture, labels = drawer(rng)
    picture = photographed(picture, rng) if rng.random() < 0.8 else picture.convert("RGB")
    buffer = io.BytesIO()
    picture.save(buffer, "JPEG", quality=rng.randint(55, 90))
    return buffer.getvalue(), labels


if __name__ == "__main__":
    folder, count, seed, *more_fonts = sys.argv[1:]
    FONTS += more_fonts
    for name, drawer in DRAWERS.items():
        Path(folder, name).mkdir(parents=True, exist_ok=True)
        for i in range(int(count)):
            data, labels = jpeg(drawer, f"{seed}-{i}")
            Path(folder, name, f"{i:03}.jpg").write_bytes(data)
            Path(folder, name, f"{i:03}.json").write_text(json.dumps(labels, ensure_ascii=False), "utf-8")
