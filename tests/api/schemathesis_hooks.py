import schemathesis


@schemathesis.hook
def filter_case(_context, case):
    """A body of `null` is no body. A schema that said so would break generated clients."""
    return case.body is not None
