import type { JSX } from "preact";
import { account } from "../shell/api.ts";
import { Home } from "./home.tsx";
import { Welcome } from "./welcome.tsx";

export default function Front(): JSX.Element {
  return account.use() ? <Home /> : <Welcome />;
}
