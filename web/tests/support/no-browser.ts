import { vi } from "vitest";

// As much of a browser as the page's settings read when they load. Import it first.
vi.stubGlobal("location", { search: "" });
vi.stubGlobal("navigator", { languages: ["en"] });
