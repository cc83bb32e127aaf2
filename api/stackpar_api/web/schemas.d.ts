// The service's schemas. `scripts/lint` generates them from docs/openapi.json.

import type { Problem, PuzzleInfo } from "../../../scripts/page/openapi.d.ts";

export type * from "../../../scripts/page/openapi.d.ts";

/** On the page, `Problem` is the error that is made of one. */
export type ProblemDocument = Problem;

export type PuzzleName = PuzzleInfo["name"];

/** What the service says of each puzzle, by name. */
export type Puzzles = Record<string, PuzzleInfo>;

/** A schema with a field that is only sent when it is asked for. */
export type With<Schema, Field extends keyof Schema> = Schema & { [Key in Field]-?: NonNullable<Schema[Key]> };
