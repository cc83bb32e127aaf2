// Wins a game of each puzzle by following hints: `npm start -- http://127.0.0.1:8000`.

import createClient from "openapi-fetch";
import type { components, paths } from "./stackpar.js";

type Game = components["schemas"]["Game"];
type NewGame = components["schemas"]["NewGame"];
type Problem = components["schemas"]["Problem"];

const baseUrl = process.argv[2] ?? "http://127.0.0.1:8000";

function unwrap<Data>({ data, error }: { data?: Data; error?: Problem }): Data {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

function describe(game: Game): string {
  switch (game.puzzle) {
    case "abacostack":
      return `card ${game.card.code}`;
    case "hanoi":
      // @ts-expect-error The union has narrowed, and a tower has no card.
      game.card;
      return `${game.settings.blocks} blocks`;
  }
}

const { token } = unwrap(
  await createClient<paths>({ baseUrl }).POST("/players", { body: { name: "TypeScript" } }),
);
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

async function win(body: NewGame): Promise<Game> {
  let game = unwrap(await api.POST("/games", { body }));
  const path = { id: game.id };
  while (game.status === "playing") {
    const hint = unwrap(await api.POST("/games/{id}/hint", { params: { path } }));
    const header = { "If-Match": `"${hint.game.version}"`, "Idempotency-Key": crypto.randomUUID() };
    game = unwrap(
      await api.POST("/games/{id}/moves", { params: { path, header }, body: { move: hint.move } }),
    );
  }
  return game;
}

for (const game of [
  await win({ puzzle: "abacostack", card: "BAA-ABB-CCC" }),
  await win({ puzzle: "hanoi" }),
]) {
  console.log(`${describe(game)}: ${game.status} in ${game.move_count} moves, par ${game.par.length}`);
}
