import { useEffect, useRef, useState } from "preact/hooks";
import type { Act, Game, Players } from "../../functions/api/schemas/game.ts";
import { api, type Problem, problemOf, request, salt } from "../shell/api.ts";
import { useApi, usePolling } from "../shell/loading.ts";
import { navigate } from "../shell/navigation.ts";
import { newer, pollDelay } from "./freshness.ts";

/** A game as this player sees it now, and what they can do to it. */
export interface Sitting {
  game: Game;
  players: Players;
  names: string[];
  /** The game's path in the API, and in the app. */
  path: string;
  /** From an invitation link. */
  code: string | null;
  /** Posts to a route that answers with the game, and shows the game as it then is, even if that is refused. */
  post(route: string, body: unknown): Promise<void>;
  act(act: Act): Promise<void>;
  join(seat?: number): Promise<void>;
  leave(): Promise<void>;
  reloadPlayers(): Promise<void>;
}

export function isHost({ seat, host }: Game): boolean {
  return seat !== null && seat === host;
}

interface Following {
  sitting: Sitting | null;
  problem: Problem | null;
  reload(): Promise<void>;
}

export function useSitting(id: string, code: string | null): Following {
  const path = `/games/${id}`;
  const query = code ? `?code=${encodeURIComponent(code)}` : "";
  const [game, setGame] = useState<Game>();
  const [problem, setProblem] = useState<Problem | null>(null);
  const etag = useRef<string | null>(null);
  const players = useApi<Players>(`${path}/players${query}`, game?.seq);
  const show = (arrived: Game) => setGame((shown) => newer(shown, arrived));

  async function refresh(): Promise<void> {
    try {
      const answer = await request<Game>("GET", path + query, undefined, etag.current);
      setProblem(null);
      if (answer.status === 304) return;
      etag.current = answer.etag;
      show(answer.body);
    } catch (error) {
      setProblem(problemOf(error));
    }
  }

  async function reload(): Promise<void> {
    // A rematch is not an entry in this game's log.
    await Promise.all([refresh(), (players.problem || game?.result) && players.reload()]);
  }

  async function post(route: string, body: unknown): Promise<void> {
    try {
      show(await api<Game>("POST", `${path}/${route}`, body));
    } catch (error) {
      if (!problemOf(error).passing) await refresh();
      throw error;
    }
  }

  const shutOut = problem?.final;
  useEffect(() => void refresh(), []);
  usePolling(reload, (polls) => (shutOut ? null : pollDelay(game, polls)), [game?.seq, shutOut]);

  const sitting: Sitting | null =
    game && players.value && !shutOut
      ? {
          game,
          players: players.value,
          names: players.value.players.map(({ name }, seat) => name || `Seat ${seat + 1}`),
          path,
          code,
          post,
          act: (act) => post("acts", act),
          async join(seat) {
            await post("join", { code: code ?? undefined, seat, salt: salt() });
            navigate(path, { replace: true });
          },
          async leave() {
            await api("POST", `${path}/acts`, { type: "leave" });
            navigate("/");
          },
          reloadPlayers: players.reload,
        }
      : null;
  return { sitting, problem: problem ?? players.problem, reload };
}
