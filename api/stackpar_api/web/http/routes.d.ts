// What each route of the spec takes and answers.

import type { paths } from "../schemas.d.ts";

type Method = "get" | "post" | "patch" | "delete";

type Json<Body> = { content: { "application/json": Body } };

/** A method and a path, such as `GET /games/{id}`. */
export type Route = {
  [P in keyof paths]: { [M in Method]: paths[P][M] extends object ? `${Uppercase<M>} ${P}` : never }[Method];
}[keyof paths];

type Operation<R> = R extends `${infer M} ${infer P extends keyof paths}` ? paths[P][Lowercase<M> & Method] : never;

type Parameters<O> = O extends { parameters: infer All } ? Omit<All, "header" | "cookie"> : never;

type Body<O> = O extends { requestBody?: Json<infer B> } ? (unknown extends B ? { body?: never } : { body: B }) : never;

/** The values for a route's `path`, its `query` and its `body`. */
export type Inputs<R extends Route> = Parameters<Operation<R>> & Body<Operation<R>>;

export type Query<R extends Route> = Operation<R> extends { parameters: { query?: infer Q } } ? Q : never;

type Success<O> = O extends { responses: infer All } ? All[keyof All & (200 | 201 | 204)] : never;

type Content<S> = S extends Json<infer B> ? B : S extends { content: object } ? Blob : null;

/** A route's JSON, a file, or null for no content. */
export type Answer<R extends Route> = Content<Success<Operation<R>>>;
