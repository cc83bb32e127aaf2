"""The short code by which a class finds a challenge. It is stored without its dash."""

import re
import secrets
import unicodedata

# Crockford's base 32, in which no two signs look alike.
_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_LENGTH = 8
_LONGEST_TYPED = 100
# Spaces, dashes of any length, and the invisible marks that copying brings along.
_FILLERS = ("Zs", "Pd", "Cc", "Cf")


def new_code() -> str:
    return "".join(secrets.choice(_SIGNS) for _ in range(_LENGTH))


def read_code(typed: str) -> str | None:
    """None if the text does not have a code's form."""
    if len(typed) > _LONGEST_TYPED:
        return None  # Normalising takes quadratic time in a run of combining marks.
    plain = unicodedata.normalize("NFKC", typed).replace("\N{MINUS SIGN}", "-").upper()
    signs = "".join(each for each in plain if unicodedata.category(each) not in _FILLERS)
    return signs.translate(_LOOK_ALIKES) if re.fullmatch(f"[0-9A-Z]{{{_LENGTH}}}", signs) else None


def show_code(code: str) -> str:
    return f"{code[:4]}-{code[4:]}"
