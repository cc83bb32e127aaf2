"""A stronger bound for the large sizes, from tables of a simpler puzzle. See `layout`."""
