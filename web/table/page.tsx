import type { JSX } from "preact";
import { lazy } from "../parts/lazy.tsx";
import { Empty, Pending } from "../parts/states.tsx";
import type { PageProps } from "../shell/routes.ts";
import { useSitting } from "./sitting.ts";
import { Table } from "./table.tsx";
import { ENDINGS } from "./wording.ts";

const Lobby = lazy(() => import("../lobby/lobby.tsx"));

export default function GamePage({ params, query }: PageProps): JSX.Element {
  const following = useSitting(params.id!, query.get("code"));
  const { sitting } = following;
  if (!sitting) return <Pending page of={following} />;
  const { game } = sitting;
  if (game.status === "waiting") return <Lobby sitting={sitting} />;
  if (game.view !== null) return <Table sitting={sitting} query={query} />;
  return (
    <Empty
      heading="h1"
      title={game.status === "playing" ? `${game.name} is under way` : `This game of ${game.name} never began`}
      mark="Closed"
    >
      {game.ending && <p>{ENDINGS[game.ending]}</p>}
      <a class="button primary" href={`/new?rules=${game.rules}`}>
        Start a new game
      </a>
    </Empty>
  );
}
