import type { Schedule } from "../../core/table/clock.ts";
import type { User } from "../api/schemas/account.ts";
import type { Device } from "../notices/push.ts";
import { Problem } from "../problem.ts";
import type { Services } from "../services.ts";
import { ROWS } from "../store/rows.ts";

export interface Profile extends Schedule, Pick<User, "email" | "name" | "notices" | "playForced"> {
  /** An address being moved to. It already belongs to this account. */
  nextEmail?: string;
  /** `false` for someone who has only been invited. */
  signedIn: boolean;
  /** When the quiet hours or the time zone last changed. */
  rescheduledAt: number;
  unreachable: "bounce" | "complaint" | null;
  suspended: boolean;
  devices: Device[];
  /** Marks of the networks lately signed in from. */
  networks: string[];
}

export function newProfile(email: string): Profile {
  return {
    email,
    name: "",
    notices: "each",
    playForced: false,
    timeZone: "UTC",
    quiet: null,
    vacations: [],
    signedIn: false,
    rescheduledAt: 0,
    unreachable: null,
    suspended: false,
    devices: [],
    networks: [],
  };
}

/** The profile of someone who may use the service. */
export function inGoodStanding(profile: Profile | undefined): Profile {
  if (!profile) throw new Problem(401, "This account no longer exists. Sign in again.");
  if (profile.suspended) throw new Problem(403, "An admin has suspended this account. Ask whoever runs this site.");
  return profile;
}

export async function ownProfile({ directory }: Services, account: string): Promise<Profile> {
  return inGoodStanding((await directory.get(ROWS.profile(account)))?.data);
}

/** Gives `undefined`, and writes nothing, for an erased account. */
export async function editProfile(
  { directory }: Services,
  account: string,
  edit: (profile: Profile) => Partial<Profile>,
): Promise<Profile | undefined> {
  return (await directory.change(ROWS.profile(account), (row) => row && { data: { ...row.data, ...edit(row.data) } }))
    ?.data;
}
