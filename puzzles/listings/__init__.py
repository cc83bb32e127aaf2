"""From a text to moves. `listing.read_listing` is the way in."""
