import { matches } from "../keys.ts";
import type { Services } from "../services.ts";
import type { Letter } from "./letter.ts";

function tokenFor({ keys }: Services, account: string): string {
  return `${account}.${keys.mark("unsubscribe", account)}`;
}

/** The account that a token can unsubscribe. It can do nothing else. */
export function unsubscriber(services: Services, token: string): string | null {
  const account = token.split(".")[0]!;
  return matches(tokenFor(services, account), token) ? account : null;
}

export function footerFor(services: Services, account: string): Letter["footer"] {
  const { baseUrl } = services.settings;
  const token = tokenFor(services, account);
  return {
    settings: `${baseUrl}/settings`,
    unsubscribe: `${baseUrl}/unsubscribe?token=${token}`,
    oneClick: `${baseUrl}/api/unsubscribe?token=${token}`,
  };
}
