import type { JSX } from "preact";
import type { Game, NewGame } from "../../functions/api/schemas/game.ts";
import { Pending } from "../parts/states.tsx";
import { postOnce, salt } from "../shell/api.ts";
import { catalogue, usualSize } from "../shell/catalogue.ts";
import { useLoaded } from "../shell/loading.ts";
import { navigate, useTitle } from "../shell/navigation.ts";
import type { PageProps } from "../shell/routes.ts";
import { wish } from "./shelf.tsx";

async function deal(rules: string): Promise<void> {
  const listing = (await catalogue()).find(({ id }) => id === rules);
  const wished = wish.get();
  if (!listing || wished?.rules !== rules) return navigate(`/rules/${rules}`, { replace: true });
  const bots = Array.from({ length: usualSize(listing) - 1 }, () => ({ kind: "bot", level: wished.level }) as const);
  const order: NewGame = { rules, seats: [{ kind: "me" }, ...bots], turnSeconds: null, salt: salt() };
  const game = await postOnce<Game>("/games", order);
  wish.set(null);
  navigate(`/games/${game.id}`, { replace: true });
}

export default function Play({ params }: PageProps): JSX.Element {
  useTitle("Dealing");
  return <Pending page of={useLoaded(() => deal(params.id!), [])} />;
}
