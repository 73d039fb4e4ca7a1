import type { LicenceClass, Subject } from "../core/types";
import { GRAPHICS } from "../scene/quality";
import { VIEWS } from "../scene/viewpoint";
import { choice, kept, language } from "./kept";
import { recall } from "./storage";

export const settings = {
  name: kept<string>("name", recall("device", "name") ?? ""),
  licenceClass: choice<LicenceClass>("class", ["C1", "C2"], "C2"),
  subject: choice<Subject>("subject", ["yard", "road"], "yard"),
  language,
  graphics: choice("graphics", GRAPHICS, "auto"),
  view: choice("view", VIEWS, "driver"),
  mirrors: choice("mirrors", ["level", "down"], "level"),
  sound: choice("sound", ["on", "off"], "on"),
};
