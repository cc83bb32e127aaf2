"""From a text to moves. `listing.read_listing` is the way in.

`reply` cuts the text down to its answer, and `lines` searches each line. `plain` takes the texts
that need no more. For the others, `look_alikes` tells moves from boards and titles, and `lists`
chooses the list to judge. None of them plays a move.

Every pattern must take linear time, which `scripts/benchmark near-misses` checks.
"""
