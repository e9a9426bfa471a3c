"""An exported chat as a table, with a row for each message."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from html import unescape
from typing import Any

from explorer.base.errors import LexiscopeError
from explorer.base.reporter import Reporter
from explorer.sources.table_files.rows import Row

HEADER = ["date", "time", "sender", "text"]

_DATE = r"""(?P<date>\d{1,4}[./-][ ]?(?:\d\d?|[A-Z][a-z]{2})[./-][ ]?\d{1,4}|\d{4}[年년][ ]?\d\d?[月월][ ]?\d\d?[日일]
    |[A-Z][a-z]{2,8}[ ]\d\d?,[ ]\d{4}|\d\d?[ ][A-Z][a-z]{2,8}[ ]\d{4})\.?"""
_HALF_DAY = r"(?:[AaPp]\.?[ ]?[Mm]\.?|[上下中]午|凌晨|清晨|早上|晚上|傍晚|午[前後]|오[전후]|vorm\.|nachm\.|[صم])"
_TIME = rf"(?P<time>(?:{_HALF_DAY}[ ]?)?\d\d?[:.]\d\d(?:[:.]\d\d)?(?:[ ]?{_HALF_DAY})?)"
_STAMP = rf"{_DATE}[,،]?[ ](?:(?:à|um|às|at|klo|kl\.)[ ])?{_TIME}"
_SENDER = r"(?P<sender>[^\s:：][^:：\t]{0,59}?)"
_NAME = r"(?P<sender>[^\s:：][^:：\t.!?。！？，]{0,39}?)"
_ACCOUNT = r"(?P<account>\(\d{5,12}\)|<[^<>]+@[^<>]+>)?"
_SAID = r"[ ]?(?::(?:[ ]|$)|：)(?P<text>.*)"
# How each program begins a message. Without a sender, it is the program's own notice.
_BEGINNINGS = [
    re.compile(pattern, re.VERBOSE)
    for pattern in (
        rf"{_STAMP}[ ][-–][ ](?:{_SENDER}{_SAID}|.*)",  # WhatsApp on Android
        rf"\[{_STAMP}\][ ](?:{_SENDER}{_SAID}|.*)",  # WhatsApp on iOS, and Telegram on macOS
        rf"\[{_TIME},[ ]{_DATE}\][ ]{_SENDER}{_SAID}",  # copied from WhatsApp Web
        rf"(?:{_DATE}[ ])?{_TIME}\s+From\s+{_SENDER}(?P<account>[ ]+[Tt]o[ ][^:]+)?[ ]?:(?P<text>.*)",  # Zoom
        rf"{_STAMP}[,:]?[ ]{_NAME}{_SAID}",  # older WhatsApp, and KakaoTalk
        rf"\[?{_STAMP}\]?[ ]+(?P<sender>[^\s:：<][^:：\t。]{{0,39}}?){_ACCOUNT}",  # QQ, WeChat and Discord
        rf"{_SENDER},[ ]\[{_STAMP}\]:?",  # copied from Telegram
        rf"{_NAME}[ ]+(?:—[ ])?[(\[]?{_STAMP}[)\]]?(?:[:：](?P<text>.*))?",  # copied from WeChat or Discord
        rf"{_NAME}[ ]+(?:[ ]|(?=\[))\[?{_TIME}\]?",  # copied from Slack
        rf"(?P<sender>[^\W\d]\w{{0,19}})[ ]{_TIME}",  # copied from WeChat on the same day
        rf"\[?(?:{_DATE}[ T])?{_TIME}\]?[ ](?:<[ @+]?(?P<sender>[^<>\s]+)>[ ]?(?P<text>.*)|(?:\*|-!-).*)",  # IRC
        rf"\[{_TIME}\][ ]{_NAME}{_SAID}",  # Twitch and Pidgin
        rf"{_TIME}\t{_SENDER}:\t(?P<text>.*)",  # the chat of a Zoom recording
        rf"\[{_NAME}\][ ]{_TIME}",  # Zoom's captions
        rf"{_NAME}[ ]\({_TIME}\):(?P<text>.*)",  # a transcript
        rf"\W{{0,2}}{_DATE}\W{{1,3}}(?:[^\W\d]{{1,9}}[ ])?{_TIME}[^\w\t]{{0,3}}[ ]{_NAME}{_SAID}",  # any other
    )
]
# Slack, Teams and WeChat may copy the sender and the time as two lines.
_STAMP_ALONE = re.compile(rf"\[?(?:{_DATE},?[ ])?{_TIME}\]?", re.VERBOSE)
_TWO_LINES = re.compile(rf"{_NAME}\t{_STAMP_ALONE.pattern}", re.VERBOSE)
_LONGEST_PREAMBLE = 10  # lines before the first message
_CLOCK = re.compile(r"\d[:.]\d\d")
_PLAIN = str.maketrans("\u00a0\u202f", "  ", "\u200e\u200f\u202a\u202c")
# What stands for a picture or a deleted message, and QQ's headings.
_NOT_SAID = re.compile(
    r"""<[^<>]{2,90}>$|^(?:null|\{(?:Attachments|Reactions|Embed|Stickers)\}|={20,}|消息(?:分组|对象):.*)$
    | ^(?:image|video|audio|sticker|GIF|document|Contact[ ]card)[ ]omitted$ | ^[\w-]+\.\w{3,4}[ ]\([^()]+\)$
    | ^(?:This[ ]message[ ]was[ ]deleted|You[ ]deleted[ ]this[ ]message)\.?$
    | \[(?:图片|圖片|表情|动画表情|表情包|语音|語音|视频|文件|链接|位置|[ ]?(?:Photo|Video|Sticker)[ ]?)\]""",
    re.VERBOSE,
)
_JSON_EXPORTS = [  # what each has in its first lines
    (r"\A\{", r'"messages": ?\[', r'"date": ?"\d{4}-', r'"(?:from|actor)_id"', r'"text"'),  # Telegram
    (r"\A\[", r'"ts": ?"\d{10}\.\d{6}"', r'"text"'),  # Slack
    (r"\A\{", r'"messages": ?\[', r'"timestamp_ms"', r'"sender_name"'),  # Messenger
]
_SLACK_MARK = re.compile(r"<[@#!][^<>]*>|<(?:https?|mailto):[^<>|]*\|([^<>]*)>|(?<!\w):[a-z_+-][a-z0-9_+-]*:")


def chat_pattern(lines: Sequence[str]) -> re.Pattern[str] | None:
    """Find the pattern that begins each message, if a file's first lines are those of a chat."""
    lines = [line.translate(_PLAIN).strip() for line in lines]
    if not any(map(_CLOCK.search, lines[: _LONGEST_PREAMBLE + 1])):
        return None
    if _is_chat(list(_with_stamps_joined(lines)), _TWO_LINES):
        return _TWO_LINES
    return next((pattern for pattern in _BEGINNINGS if _is_chat(lines, pattern)), None)


def _is_chat(lines: Sequence[str], beginning: re.Pattern[str]) -> bool:
    if not any(map(beginning.fullmatch, lines[:_LONGEST_PREAMBLE])):
        return False
    begun = list(filter(None, map(beginning.fullmatch, lines)))
    senders = [found["sender"] for found in begun if found["sender"]]
    if len(senders) < max(2, len(begun) / 4) or len(begun) < len(lines) / 10:
        return False
    # A diary or a timetable has headings and colons too, but what would be its senders all differ.
    senders_recur = len(set(senders)) <= 0.8 * len(senders)
    if any(found.groupdict().get("text") or found.groupdict().get("account") for found in begun):
        stamped = sum(bool(_CLOCK.search(line, 0, 40)) for line in lines)
        return senders_recur or len(senders) >= stamped / 2
    return senders_recur and len(begun) < 0.7 * len(lines)  # the words stand below the name


def _with_stamps_joined(lines: Iterable[str]) -> Iterator[str]:
    """Join each line that has only a time on it to the name above it."""
    waiting = ""
    for line in lines:
        text = line.translate(_PLAIN).strip()
        if _STAMP_ALONE.fullmatch(text):
            is_name = _TWO_LINES.fullmatch(f"{waiting}\t{text}")
            waiting = f"{waiting}\t{text}" if is_name else waiting
        elif text:
            if waiting:
                yield waiting
            waiting = text
    yield waiting


def chat_rows(lines: Iterable[str], beginning: re.Pattern[str], name: str, reporter: Reporter) -> Iterator[Row]:
    if beginning is _TWO_LINES:
        lines = _with_stamps_joined(lines)
    return _table(_typed_messages(lines, beginning), name, reporter)


def _typed_messages(lines: Iterable[str], beginning: re.Pattern[str]) -> Iterator[Row]:
    fields = ["", "", ""]
    said: list[str] = []
    for line in lines:
        text = line.translate(_PLAIN).strip()
        if found := beginning.fullmatch(text):
            if said:
                yield [*fields, "\n".join(said)]
            cells = found.groupdict("")
            fields = [cells.get(column, "") for column in HEADER[:-1]]
            is_notice = ": \u200e" in line  # so iOS marks them, in every language
            said = ["" if is_notice else _NOT_SAID.sub("", cells.get("text", ""))]
        elif text:
            said.append(_NOT_SAID.sub("", text))
    yield [*fields, "\n".join(said)]


def _table(messages: Iterable[Row], name: str, reporter: Reporter) -> Iterator[Row]:
    yield HEADER
    left_out = 0
    for date, time, sender, text in messages:
        if sender and text.strip():
            yield [date, time, sender, text]
        else:
            left_out += 1
    if left_out:
        reporter.warn(
            "Notices, pictures and other messages without words were left out of “{name}”: {count}.",
            name=name,
            count=left_out,
        )


def is_json_chat(start: str) -> bool:
    is_json_lines = "}\n{" in start
    return not is_json_lines and any(all(re.search(mark, start) for mark in marks) for marks in _JSON_EXPORTS)


def json_chat_rows(lines: Iterable[str], name: str, reporter: Reporter) -> Iterator[Row]:
    try:
        messages = [_json_message(record) for record in _json_messages(json.loads("\n".join(lines), strict=False))]
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, OSError, RecursionError):
        raise LexiscopeError("“{name}” looks like a chat, but is damaged. Export it again.", name=name) from None
    return _table(messages, name, reporter)


def _json_messages(export: Any) -> list[dict[str, Any]]:
    if isinstance(export, list):
        return export
    chats = export["chats"]["list"] if "chats" in export else [export]  # a whole account of Telegram
    return [message for chat in chats for message in chat["messages"]]


def _json_message(record: dict[str, Any]) -> Row:
    if "ts" in record:  # Slack
        sender = record.get("user_profile", {}).get("real_name") or record.get("user") or record.get("username", "")
        is_notice = record.get("subtype", "").startswith(("channel_", "group_"))
        text = "" if is_notice else unescape(_SLACK_MARK.sub(r"\1", record.get("text", "")))
        return [*_day_and_time(float(record["ts"])), sender, text]
    if "timestamp_ms" in record:  # Messenger and Instagram, which write each byte of UTF-8 as a character
        from ftfy import fix_encoding

        sender = fix_encoding(record.get("sender_name", ""))
        return [*_day_and_time(record["timestamp_ms"] / 1000), sender, fix_encoding(record.get("content", ""))]
    day, _, time = record["date"].partition("T")  # Telegram, whose formatted text is a list of stretches
    text = "".join(stretch if isinstance(stretch, str) else stretch["text"] for stretch in record.get("text", ""))
    return [day, time, record.get("from") or record.get("from_id", ""), text]


def _day_and_time(seconds: float) -> list[str]:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%d %H:%M:%S").split()
