"""Write docs/openapi.json, which a test holds to the service."""

import json
from pathlib import Path

from api.app import create_app

if __name__ == "__main__":
    text = json.dumps(create_app().openapi(), indent=1, ensure_ascii=False)
    (Path(__file__).parents[1] / "docs" / "openapi.json").write_text(f"{text}\n", encoding="utf-8")
