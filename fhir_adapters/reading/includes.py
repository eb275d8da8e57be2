"""The resources that a page refers to, and those that refer to it."""


def includes_of(type: str) -> list[str]:
    return []


def revincludes_of(type: str) -> list[str]:
    return []
