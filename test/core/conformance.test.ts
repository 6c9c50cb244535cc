import { CATALOGUE } from "../../core/games/registry.ts";
import { conformance } from "./conformance/suite.ts";

for (const rules of CATALOGUE) conformance(rules);
