"""What applicants and reviewers are told, in English and Chinese."""

from dataclasses import dataclass

from waypost_prereview.layout import Flaw
from waypost_prereview.models import Issue, IssueCode, Kind


@dataclass(frozen=True)
class Words:
    en: str
    zh: str

    def __call__(self, **values: object) -> Words:
        """With the blanks filled in, each in its own language where it has both."""
        both = {k: v if isinstance(v, Words) else Words(str(v), str(v)) for k, v in values.items()}
        return Words(
            self.en.format_map({name: words.en for name, words in both.items()}),
            self.zh.format_map({name: words.zh for name, words in both.items()}),
        )

    def issue(self, code: IssueCode, field: str | None = None) -> Issue:
        return Issue(code=code, field=field, message=self.en, message_zh=self.zh)


KINDS: dict[Kind, Words] = {
    "business_licence": Words("a business licence", "营业执照"),
    "id_card": Words("an ID card", "身份证"),
    "invoice": Words("an invoice", "发票"),
    "receipt": Words("a receipt", "购物小票"),
    "unknown": Words(
        "not recognisable as a business licence, an ID card, an invoice or a receipt", "无法识别的材料"
    ),
}
PAPERS = {
    "licence": Words("Licence", "营业执照"),
    "id_card": Words("ID card", "身份证"),
    "id_card_back": Words("Back of the ID card", "身份证国徽面"),
}
FIELDS = {
    "address": Words("address", "地址"),
    "birth_date": Words("birth date", "出生日期"),
    "buyer": Words("buyer", "购买方"),
    "company": Words("company", "商户名称"),
    "company_type": Words("company type", "类型"),
    "credit_code": Words("credit code", "统一社会信用代码"),
    "date": Words("date", "日期"),
    "established": Words("date of establishment", "成立日期"),
    "id_number": Words("ID number", "公民身份号码"),
    "legal_representative": Words("legal representative", "法定代表人"),
    "name": Words("name", "名称或姓名"),
    "number": Words("number", "发票号码"),
    "registered_capital": Words("registered capital", "注册资本"),
    "seller": Words("seller", "销售方"),
    "total": Words("total", "合计金额"),
    "valid_until": Words("expiry date", "有效期限"),
}
RETAKE: dict[Flaw, Words] = {
    "dark": Words(
        "The picture is too dark. Take it again in better light.", "照片太暗，请在光线充足处重拍。"
    ),
    "blurred": Words(
        "The picture is blurred. Take it again, holding still and focusing on the text.",
        "照片模糊，请拿稳手机，对焦文字后重拍。",
    ),
    "small": Words(
        "The text is too small. Take the picture closer, or send the original instead of a thumbnail.",
        "文字太小，请靠近重拍，或发送原图。",
    ),
    "cropped": Words(
        "Part of the document is cut off. Take it again with all four corners in the picture.",
        "材料没有拍全，请将四个角都拍入画面。",
    ),
}

MISSING = Words("No {field} was found.", "未找到{field}。")
UNCLEAR = Words("The {field} could not be read with confidence.", "{field}无法准确识别。")
EITHER_ORDER = Words(
    "Nothing on the page tells in which order the {field} has its day, month and year.",
    "无法判断{field}中年、月、日的顺序。",
)
CHECK_DIGIT = Words("The {field}'s check digit is wrong.", "{field}的校验位不正确。")
NOT_AS_QR = Words("The {field} differs from the one in the QR code.", "{field}与二维码中的不一致。")
NOT_AS_NUMBER = Words(
    "The birth date differs from the one in the ID number.", "出生日期与公民身份号码不一致。"
)
NOT_AS_SUM = Words("The amount and the tax do not add up to the total.", "金额与税额之和不等于价税合计。")
NOT_AS_WORDS = Words("The total in words differs from the total in figures.", "价税合计的大写与小写不一致。")
NOT_AS_PAID = Words("The total differs from the payment less the change.", "合计金额不等于实收减去找零。")
EXPIRED = Words("It expired on {day}.", "已于{day}到期。")
FUTURE = Words("The date of establishment, {day}, is in the future.", "成立日期{day}晚于今天。")
WRONG_KIND = Words("The document is {kind}.", "该材料是{kind}。")
SEVERAL = Words(
    "Page {page} holds another document, which was not read. Send each by itself.",
    "第{page}页另有一份材料，未予读取。请分别提交。",
)
SKIPPED = Words(
    "Only the first {read} of {pages} pages were read. Send each document by itself.",
    "共{pages}页，只读取了前{read}页。请分别提交每份材料。",
)

OF_PAPER = Words("{paper}: {fault}", "{paper}：{fault}")
WRONG_PAPER = Words(
    "This is {kind}. Send a clear picture of {wanted}.", "这是{kind}，请提交清晰的{wanted}照片。"
)
WRONG_SIDE = Words("This is the other side of the card.", "这是身份证的另一面。")
OTHER_HOLDER = Words(
    "The ID card is that of {given}, but the licence's legal representative is {read}.",
    "身份证持有人是{given}，但营业执照的法定代表人是{read}。",
)
OTHER_CARD = Words(
    "The two pictures of the ID card differ in the {field}. Send both sides of one card.",
    "两张身份证照片上的{field}不一致，请提交同一张身份证的正反面。",
)
EXPIRY_UNCHECKED = Words(
    "The ID card's expiry was not checked, because the back of the card was not sent.",
    "未提交身份证国徽面，因此未核验身份证的有效期限。",
)
NOT_AS_STATED = Words(
    "The stated {field} is {given}, but the licence says {read}.",
    "填报的{field}是{given}，但营业执照上是{read}。",
)
ASK = Words(
    "Do the papers say what was read?",
    "材料内容与识别结果是否一致？",
)
DECLINED = Words("The reviewer did not accept the papers. {reason}", "审核人员未予通过。{reason}")
