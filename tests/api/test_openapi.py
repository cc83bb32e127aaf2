import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import OpenAPIV31SpecValidator

from stackpar_api.app import create_app
from stackpar_api.http.openapi import COMMON_PROBLEMS
from stackpar_api.settings import Settings
from stackpar_models.problems import PROBLEM_TYPES
from tests.support.calls import Game, ok
from tests.support.refusals import example_problems, own_codes
from tests.support.together import Challenge
from tests.support.tour import example_answers, operations_of

pytestmark = pytest.mark.any_database

SPEC = create_app(Settings(database_url="sqlite:///unused")).openapi()
OPERATIONS = operations_of(SPEC)


def test_the_committed_document_is_current():
    committed = (Path(__file__).parents[2] / "docs" / "openapi.json").read_text(encoding="utf-8")
    assert json.loads(committed) == SPEC, "run: .venv/bin/python -m scripts.write_openapi"


def test_the_document_is_valid_openapi_3_1():
    assert [error.message for error in OpenAPIV31SpecValidator(SPEC).iter_errors()] == []


def test_every_answer_shows_an_example_that_fits_its_schema_and_is_true(sqlite_url):
    shown = {}
    for name, (_, _, operation) in OPERATIONS.items():
        for status, answer in operation["responses"].items():
            for media_type, content in answer.get("content", {}).items() if status < "300" else ():
                schema = content["schema"] | {"components": SPEC["components"]}
                Draft202012Validator(schema).validate(content["example"])
                shown.setdefault(name, {}).setdefault(status, {})[media_type] = content["example"]
    assert shown == example_answers(sqlite_url), "run: .venv/bin/python -m scripts.write_openapi"


@pytest.mark.slow
def test_every_error_shows_what_its_own_operation_really_answers(sqlite_url):
    true = example_problems(sqlite_url)
    schema = {"$ref": "#/components/schemas/Problem", "components": SPEC["components"]}
    for name, (_, _, operation) in OPERATIONS.items():
        *own, common = (
            answer["content"]["application/problem+json"]
            for status, answer in operation["responses"].items()
            if status >= "400"
        )
        shown = {code: each["value"] for one in own for code, each in one["examples"].items()}
        renew = "run: .venv/bin/python -m scripts.write_openapi"
        assert (shown, common["example"]) == (true.get(name, {}), true["default"]), renew
        for example in (*shown.values(), common["example"]):
            Draft202012Validator(schema).validate(example)


def test_the_common_errors_are_one_response_and_are_explained_in_the_welcome():
    for name, (_, _, operation) in OPERATIONS.items():
        assert "default" in operation["responses"], name
        # Only these have a cause of their own in some operations.
        assert set(own_codes(operation)) & set(COMMON_PROBLEMS) <= {
            "unauthorized",
            "database_unavailable",
        }
    explained = re.findall(r"^\| \d+ \| `(\w+)` \|", SPEC["info"]["description"], re.MULTILINE)
    assert explained == list(COMMON_PROBLEMS)


def test_a_null_in_a_bodys_example_is_shown():
    content = OPERATIONS["change_challenge"][2]["requestBody"]["content"]["application/json"]
    assert {"closes_at": None} in [each["value"] for each in content["examples"].values()]


def test_every_field_parameter_and_operation_is_described():
    described = {
        f"{name}.{field}": schema
        for name, model in SPEC["components"]["schemas"].items()
        for field, schema in model.get("properties", {}).items()
    }
    for name, (_, _, operation) in OPERATIONS.items():
        described[name] = operation
        described |= {f"{name}?{each['name']}": each for each in operation.get("parameters", [])}
    assert [name for name, each in described.items() if not each.get("description")] == []


@pytest.mark.parametrize(
    ("settings", "phrases"),
    [
        ({}, ["You need no account"]),
        ({"guests": False}, ["needs an account"]),
        ({"guests": False, "signup_key": "hush"}, ["needs an account", "sign-up key"]),
    ],
)
def test_the_welcome_says_what_this_server_asks_for(settings, phrases):
    welcome = create_app(Settings(database_url="sqlite:///unused", **settings)).description
    possible = ("You need no account", "needs an account", "sign-up key", "hush")
    assert [phrase for phrase in possible if phrase in welcome] == phrases


def test_operation_ids_are_short_and_unique():
    assert len(OPERATIONS) == sum(map(len, SPEC["paths"].values()))
    assert max(map(len, OPERATIONS)) <= 16


def test_every_problem_is_declared_and_every_error_is_a_problem():
    declared = set()
    for _, _, operation in OPERATIONS.values():
        declared |= set(operation["x-problem-codes"])
        errors = [answer for status, answer in operation["responses"].items() if status >= "400"]
        assert all(list(answer["content"]) == ["application/problem+json"] for answer in errors)
    assert set(PROBLEM_TYPES) - declared == {"method_not_allowed"}


@pytest.mark.parametrize("union", ["Game", "NewGame", "SolutionRequest", "ReviewRequest"])
def test_a_unions_tag_is_required(union):
    schemas = SPEC["components"]["schemas"]
    assert schemas[union]["discriminator"]["propertyName"] == "puzzle"
    for member in schemas[union]["oneOf"]:
        assert "puzzle" in schemas[member["$ref"].split("/")[-1]]["required"]


@pytest.mark.parametrize(
    "name", [name for name, each in OPERATIONS.items() if "requestBody" in each[2]]
)
def test_every_example_succeeds_as_it_is(api, name):
    method, path, operation = OPERATIONS[name]
    for example in operation["requestBody"]["content"]["application/json"]["examples"].values():
        game = Game(api, "hanoi" if example["summary"].startswith("Hanoi") else "abacostack")
        if name == "undo" or example["summary"] == "The last three moves":
            game.play("1u 1l 2u 2l 1d")
        elif name == "play_sequence":
            game.play("1u" if "card" in game.created else "0>2")
        places = {"id": game.created["id"]}
        if path.startswith("/challenges/"):
            (challenge := Challenge(api)).join(api)
            places = {"id": challenge.id, "player_id": ok(api.get("/players/me"))["id"]}
        response = api.request(method, path.format(**places), json=example["value"])
        assert response.is_success, response.text
        assert response.json().get("rejected") is None
