"""Mail over SMTP, which takes no idempotency key: a message that may have gone is never sent again unasked."""

import contextlib
import email.policy
import re
import smtplib
import ssl
from email.message import EmailMessage
from email.utils import formatdate, parseaddr
from urllib.parse import unquote, urlsplit

from models import Email, Name

from waypost import Agent, Error, File, SyncContext, setting

MAX_BYTES = 18 * 2**20
SECONDS = 120

agent = Agent("mailer", version="1.0.0", concurrency=4)


@agent.action(at_most_once=True, require_key=True)
def send(ctx: SyncContext, to: Email, subject: Name, text: str, attachments: tuple[File, ...] = ()) -> None:
    """Send one message. Its Message-ID starts with the task's id, by which a server's log shows if it went."""
    # An `Error` says that nothing went, so the task can be retried. Any other exception leaves that unknown.
    with contextlib.ExitStack() as stack:
        try:
            message = compose(to, subject, text, attachments, ctx)
            server = connect(stack)
        except (OSError, ValueError) as error:
            raise Error("not_sent", f"Nothing was sent: {error}") from None
        try:
            server.send_message(message)
        except (smtplib.SMTPSenderRefused, smtplib.SMTPRecipientsRefused, smtplib.SMTPDataError) as error:
            raise Error("not_sent", f"The mail server refused the message: {error}") from None
        with contextlib.suppress(OSError):
            server.quit()


def compose(
    to: str, subject: str, text: str, attachments: tuple[File, ...], ctx: SyncContext
) -> EmailMessage:
    if sum(file.size for file in attachments) > MAX_BYTES:
        raise Error("too_large", f"Attachments may have {MAX_BYTES // 2**20} MiB in all.")
    # Not every server takes eight-bit text.
    message = EmailMessage(email.policy.default.clone(cte_type="7bit"))
    message["From"], message["To"], message["Subject"] = needed("MAILER_FROM"), to, subject
    message["Date"] = formatdate(localtime=True)
    message["Message-ID"] = f"<{ctx.task_id}@{parseaddr(message['From'])[1].rpartition('@')[2]}>"
    message.set_content(text)
    for file in attachments:
        kind, _, subtype = file.media_type.partition(";")[0].partition("/")
        message.add_attachment(ctx.files.read(file), maintype=kind, subtype=subtype, filename=file.name)
    return message


def connect(stack: contextlib.ExitStack) -> smtplib.SMTP:
    # Checked first, since the parser's own complaint could quote the password.
    if not re.fullmatch(r"smtps?://([\w%.~:@!$&*+=-]*@)?[\w.-]+(:\d+)?/?", given := needed("MAILER_URL")):
        raise ValueError("WAYPOST_MAILER_URL must look like smtp://USER:PASSWORD@HOST:587, or smtps://…")
    url, tls = urlsplit(given), ssl.create_default_context()
    if url.scheme == "smtps":
        server = smtplib.SMTP_SSL(url.hostname, url.port or 465, timeout=SECONDS, context=tls)
    else:
        server = smtplib.SMTP(url.hostname, url.port or 587, timeout=SECONDS)
    stack.callback(server.close)
    if url.scheme == "smtp" and url.hostname not in ("127.0.0.1", "localhost"):
        server.starttls(context=tls)
    server.ehlo_or_helo_if_needed()
    if url.username:
        server.login(unquote(url.username), unquote(url.password or ""))
    return server


def needed(name: str) -> str:
    if not (value := setting(name)):
        raise ValueError(f"WAYPOST_{name} is not set.")
    return value
