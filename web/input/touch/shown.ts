import { computed } from "@preact/signals";
import { deviceInUse } from "../device";

/** The controls are on the screen until another device drives, and come back at a touch. */
export const touchShown = computed(() => {
  const device = deviceInUse.value;
  return device ? device.kind === "touch" : matchMedia("(pointer: coarse)").matches;
});
