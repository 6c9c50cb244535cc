import type { JSX } from "preact";
import { useTitle } from "../shell/navigation.ts";
import { Shelf } from "./shelf.tsx";

export default function Catalogue(): JSX.Element {
  useTitle("Games");
  return (
    <div class="page">
      <div class="stack">
        <h1>The games</h1>
        <p class="lede">
          Each has something to hide. “Play now” seats you with bots, which is the quickest way to learn.
        </p>
      </div>
      <Shelf heading="h2" />
    </div>
  );
}
