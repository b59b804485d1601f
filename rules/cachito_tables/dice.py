"""All that follows from a table's secret. Players check dice by this, so it must never change."""

import hmac
import secrets
from hashlib import sha256

from cachito_bots import MAX_SEED
from cachito_rules import FACES, ContradictionError

# RFC 2104: a key should be no shorter than the hash, and one longer than its block is hashed first.
MIN_SECRET = 32
MAX_SECRET = 64
_PUBLISHED_SECRET = "leave-the-secret-out-of-a-real-game"
# The greatest multiple of six that fits a byte. Using the bytes above it would favour low faces.
_FAIR_BYTES = 252
_UNFAIR = bytes(range(_FAIR_BYTES, 256))
_FACE_OF_BYTE = bytes(FACES[byte % len(FACES)] for byte in range(256))


def new_secret() -> str:
    return secrets.token_hex(MIN_SECRET)


def check_secret(secret: str) -> None:
    """Its errors do not quote the secret."""
    if not isinstance(secret, str):
        raise TypeError(f"secret must be a str, not {type(secret).__name__}")
    if secret.encode(errors="replace").decode() != secret:
        fault = "must be whole characters, but holds half of a surrogate pair"
    elif len(secret) < MIN_SECRET or len(secret.encode()) > MAX_SECRET:
        fault = f"must have from {MIN_SECRET} characters to {MAX_SECRET} bytes of UTF-8"
    elif secret == _PUBLISHED_SECRET:
        fault = "was printed in the spec, so anyone can know its dice"
    else:
        return
    detail = f"The secret {fault}. Leave it out, and the table gets a fresh one."
    raise ContradictionError("invalid_request", detail, ("secret",))


def seal_of(secret: str) -> str:
    """A stored table may have a longer secret. HMAC's key is then its hash, so that is sealed."""
    key = secret.encode()
    return sha256(sha256(key).digest() if len(key) > MAX_SECRET else key).hexdigest()


def game_id_of(secret: str) -> str:
    return seal_of(secret)[:16]


def roll(secret: str, round_number: int, seat: int, shows: int, hidden: int) -> list[int]:
    """A seat's hidden dice, after it has shown dice `shows` times in the round."""
    # The chance that fewer than ten of the 32 bytes are fair is under 1 in 10^34.
    drawn = _drawn(secret, f"{round_number}/{seat}/{shows}")
    return list(drawn.translate(_FACE_OF_BYTE, delete=_UNFAIR)[:hidden])


def seed_for(secret: str, purpose: str) -> int:
    """For a computer's choice. No roll's message starts with a letter, so the two are unrelated."""
    return int.from_bytes(_drawn(secret, f"choice/{purpose}")) % (MAX_SEED + 1)


def _drawn(secret: str, message: str) -> bytes:
    return hmac.digest(secret.encode(), message.encode(), sha256)
