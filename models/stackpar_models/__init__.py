"""What the data looks like: Pydantic schemas for the API, and SQLModel tables."""
