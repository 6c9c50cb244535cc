import type { JSX } from "preact";
import { Action } from "../parts/actions.tsx";
import { useLoaded } from "../shell/loading.ts";
import { useUser } from "../shell/session.ts";
import { canPush, forgetDevice, ownSubscription, startPush } from "./push.ts";

/** A device is known only by its browser's push service. */
const SERVICES = { googleapis: "Chrome or Android", mozilla: "Firefox", apple: "Safari or iPhone", windows: "Edge" };

function deviceName(endpoint: string): string {
  const { hostname } = new URL(endpoint);
  return Object.entries(SERVICES).find(([service]) => hostname.includes(service))?.[1] ?? "Another device";
}

export function Devices(): JSX.Element {
  const { pushEndpoints } = useUser();
  const own = useLoaded(ownSubscription, [pushEndpoints]).value?.endpoint;
  return (
    <>
      <p>A push reaches you first, and an email follows only if it is still your turn.</p>
      {pushEndpoints.length > 0 && (
        <ul class="ruled">
          {pushEndpoints.map((endpoint) => (
            <li key={endpoint} class="spread">
              {endpoint === own ? "This device" : deviceName(endpoint)}
              <Action
                look="small"
                label={`Turn off for ${endpoint === own ? "this device" : deviceName(endpoint)}`}
                run={() => forgetDevice(endpoint)}
              >
                Turn off
              </Action>
            </li>
          ))}
        </ul>
      )}
      {!canPush && (
        <p class="note">
          This browser cannot receive pushes. On an iPhone, add Turnpost to the Home Screen and open it from there.
        </p>
      )}
      {canPush && !(own && pushEndpoints.includes(own)) && <Action run={startPush}>Turn on for this device</Action>}
    </>
  );
}
