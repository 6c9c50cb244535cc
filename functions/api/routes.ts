import type { Route } from "./route.ts";
import { accountRoutes } from "./routes/account.ts";
import { actRoutes } from "./routes/acts.ts";
import { adminRoutes } from "./routes/admin.ts";
import { authRoutes } from "./routes/auth.ts";
import { chatRoutes } from "./routes/chat.ts";
import { deskRoutes } from "./routes/desk.ts";
import { gameRoutes } from "./routes/games.ts";
import { playRoutes } from "./routes/play.ts";
import { replayRoutes } from "./routes/replay.ts";
import { siteRoutes } from "./routes/site.ts";
import { Game } from "./schemas/answer.ts";

export const ROUTES: readonly Route[] = [
  ...siteRoutes(() => ROUTES),
  ...authRoutes,
  ...accountRoutes,
  ...gameRoutes,
  ...playRoutes.map((each) => ({ ...each, answer: Game })),
  ...actRoutes,
  ...deskRoutes,
  ...chatRoutes,
  ...replayRoutes,
  ...adminRoutes,
];
