import { host } from "@host";
import { loadSignIn, schoolAddress } from "./account";
import { Problem } from "./problem";
import { settings } from "./settings";
import { loadVenue, type Venue } from "./venue";

/** The room that the address names, or else the visitor's class's. One that needs a sign-in leads to it. */
export async function arrive(): Promise<Venue> {
  if (host.solo) {
    return loadVenue();
  }
  const { account, class: ownClass, station } = await loadSignIn();
  const address = new URL(location.href);
  if (ownClass && !address.searchParams.has("room")) {
    address.searchParams.set("room", ownClass.id);
    history.replaceState(null, "", address.href);
  }
  if (account?.licence) {
    settings.licenceClass.value = account.licence;
  }
  return loadVenue().catch((cause: unknown) => {
    if (Problem.from(cause).kind === "signed-out") {
      location.replace(schoolAddress(station ? "next" : "sign-in"));
    }
    throw cause;
  });
}
