"""The LaTeX and escapes that a language model wraps its answer in."""

import re

_LINE_BREAK = re.compile(r"<br ?/?>|\\n(?![a-z])|\\\\(?![ \t]*+$)", re.MULTILINE)
_WRAPPER = re.compile(r"\\(?:text|math)[a-z]{0,2} ?\{([^{}\n]*+)\}")
_BOX = re.compile(r"\\boxed ?\{([^{}]*+)\}")
_ESCAPED_BRACKET = re.compile(r"\\(?=\[\\?[\[0-9])|(?<=[0-9\]])\\(?=\])")
_SPACING = re.compile(
    r"""\\(?:begin|end) \{[a-z*]{1,20}\} (?:\{[lcr|]{1,20}\})?
      | \\(?:left|right|[bB]igg?[lr]?|q?quad)\b | \\[\\ ,;:!()\[\]] | [&$]
      | <\|[a-z_]{1,30}\|>  # The token that ends a model's turn.
    """,
    re.VERBOSE,
)


def without_typesetting(text: str) -> str:
    """Every line stays where it was."""
    text = _LINE_BREAK.sub("; ", _ESCAPED_BRACKET.sub("", text))
    return _BOX.sub(r"\1", _SPACING.sub(" ", _WRAPPER.sub(r"\1", text)))
