"""A font file as its tables: read from TrueType, OpenType, a collection or WOFF, and written."""

import struct
import zlib

Tables = dict[bytes, bytes]

TRUETYPE = b"\0\1\0\0"
_MOST_UNPACKED = 200_000_000
_WHOLE_FILE_CHECKSUM = 0xB1B0AFBA


def read_tables(data: bytes) -> Tables:
    """Of a collection, the first font's. A table that is cut short is left out."""
    if data.startswith(b"wOFF"):
        return _unpacked(data)
    start = number_at(data, 12, 4) if data.startswith(b"ttcf") else 0
    if data[start : start + 4] not in (TRUETYPE, b"OTTO", b"true"):
        raise ValueError("not a font")
    directory = data[start + 12 : start + 12 + 16 * number_at(data, start + 4)]
    entries = list(struct.iter_unpack(">4s4xII", directory))
    _check_size(sum(length for _, at, length in entries if at + length <= len(data)))
    return {tag: data[at : at + length] for tag, at, length in entries if at + length <= len(data)}


def write_tables(tables: Tables) -> bytes:
    tables = tables | {b"head": replaced(tables[b"head"], 8, bytes(4))}
    count = len(tables)
    power = count.bit_length() - 1
    kind = TRUETYPE if b"glyf" in tables else b"OTTO"
    directory = kind + struct.pack(">4H", count, 16 << power, power, 16 * count - (16 << power))
    at, bodies = 12 + 16 * count, {}
    whole = 0
    for tag, table in sorted(tables.items()):
        body = bodies[tag] = table + bytes(-len(table) % 4)
        directory += struct.pack(">4s3I", tag, checksum := _checksum(body), at, len(table))
        at, whole = at + len(body), whole + checksum
    adjustment = (_WHOLE_FILE_CHECKSUM - whole - _checksum(directory)) % 2**32
    bodies[b"head"] = replaced(bodies[b"head"], 8, adjustment.to_bytes(4))
    return b"".join([directory, *bodies.values()])


def number_at(table: bytes, at: int, length: int = 2) -> int:
    if at + length > len(table):
        raise ValueError("a table is cut short")
    return int.from_bytes(table[at : at + length])


def replaced(table: bytes, at: int, part: bytes) -> bytes:
    return table[:at] + part + table[at + len(part) :]


def _unpacked(woff: bytes) -> Tables:
    entries = list(struct.iter_unpack(">4s3I4x", woff[44 : 44 + 20 * number_at(woff, 12)]))
    _check_size(sum(length for *_, length in entries))
    tables = {}
    for tag, at, stored, length in entries:
        table = woff[at : at + min(stored, length)]
        tables[tag] = zlib.decompressobj().decompress(table, length) if stored < length else table
        if len(tables[tag]) != length:
            raise ValueError("a table is cut short")
    return tables


def _check_size(length: int) -> None:
    if length > _MOST_UNPACKED:
        raise ValueError("the tables are larger than any font's")


def _checksum(data: bytes) -> int:
    return int(sum(struct.unpack(f">{len(data) // 4}I", data)) % 2**32)
