"""The flags that stand for a request's fields."""


def as_flag(name: str) -> str:
    return "--" + name.replace("_", "-")
