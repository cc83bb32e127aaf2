"""What the routes of every feature share. Nothing here knows a feature."""
