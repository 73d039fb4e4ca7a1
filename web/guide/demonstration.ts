import { signal } from "@preact/signals";
import type { Core } from "../core/core";
import type { LicenceClass, View, YardItemKind } from "../core/types";
import type { Frame } from "../scene/frame";
import type { ViewName } from "../scene/viewpoint";
import { Transport } from "../watching/transport";
import { Guide } from "./guide";

/** The bot drives one item by the guide's own cues, in a room that runs in the page. */
export class Demonstration {
  readonly transport = new Transport();
  readonly guide: Guide;
  readonly viewName = signal<ViewName>("driver");
  readonly view = signal<View | undefined>(undefined);
  private readonly unsubscribe: () => void;

  /** The core must be one with no seat yet. */
  constructor(
    private readonly core: Core,
    private readonly item: YardItemKind,
    licenceClass: LicenceClass,
  ) {
    core.host({ name: "Bot", class: licenceClass, driver_key: "", seat_token: "" });
    this.guide = new Guide(core);
    this.restart();
    this.unsubscribe = this.transport.time_s.subscribe((time_s) => {
      core.demonstrate(time_s);
      core.takeEvents();
      this.view.value = core.view();
      // Any faster, the words would trip over each other.
      this.guide.follow(licenceClass, this.transport.speed.peek() <= 1);
    });
  }

  restart(): void {
    this.core.request({ type: "practice", item: this.item, course: this.view.peek()?.status.course ?? null });
    this.transport.playing.value = true;
  }

  frame(): Frame | undefined {
    const { core } = this;
    core.demonstrate(this.transport.now());
    this.guide.draw();
    const [own] = core.users();
    return (
      own && {
        car: core.car(),
        own,
        others: [],
        signals: core.signals(),
        conditions: this.view.peek()?.conditions,
        view: this.viewName.peek(),
        mirrorsDown: true,
      }
    );
  }

  close(): void {
    this.unsubscribe();
    this.transport.close();
  }
}
