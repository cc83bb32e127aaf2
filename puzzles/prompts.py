"""The frame of a task's prompt, which must be enough by itself and never gives the par away."""

from collections.abc import Iterable


def prompt_of(title: str, rules: Iterable[str], notation: str, *task: str) -> str:
    return "\n\n".join(
        [
            f"Solve this puzzle of {title}.",
            "\n".join(["The rules:", *(f"- {rule}" for rule in rules)]),
            f"How a move is written: {notation}",
            *task,
            "End your reply with all your moves, in order and with spaces between them, "
            "inside <answer> and </answer>. Put nothing else inside those tags.",
        ]
    )
