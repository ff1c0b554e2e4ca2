"""A mail's words without the signature below them."""

import re

_SIGNATURE = re.compile(
    r"(?im)^(?:-- ?|(?:sent|gesendet|envoyé|enviado|inviato|verzonden|skickat) "
    r"(?:from|with|via|using|von|mit|de|desde|do|da|vanaf|från) [^\n]{0,60}(?<![.!?\"])"
    r"|von meinem [^\n]{0,40} gesendet\.?|get outlook for [^\n]{0,60}"
    r"|(?:cheers|thanks),?\n[^\W\d_]+\.?\s{0,9}\Z)[ \t]*$"
)


def without_signature(text: str) -> str:
    return _SIGNATURE.split(text, maxsplit=1)[0].strip()
