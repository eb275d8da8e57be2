def entry(method, url, resource=None, **conditions):
    """For a batch or a transaction."""
    request = {"request": {"method": method, "url": url, **conditions}}
    return request if resource is None else request | {"resource": resource}
