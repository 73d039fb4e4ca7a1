import { hasBothSubjects } from "../core/items";
import type { Content, ItemKind, LicenceClass, Request, Sheet, Subject, View } from "../core/types";
import type { Drive } from "../drive/drive";
import { settings } from "../drive/settings";
import { said, words } from "../i18n";
import { type Button, COLOURS, type Row } from "./board";
import { vignette } from "./veil";
import { xrWords } from "./words";

const MOST_FAULTS = 6;

export interface Commands {
  recentre(): void;
  leave(): void;
}

/** What a wearer sees in place of the page's menu and score sheet. */
export class MenuPages {
  /** The one whose exercises are listed, if it is not that being driven. */
  private subject: Subject | undefined;

  constructor(
    private readonly drive: Drive,
    private readonly commands: Commands,
  ) {}

  /** None while driving. */
  rows(view: View): Row[] {
    const overlay = this.drive.overlay.value;
    if (!overlay) {
      this.subject = undefined;
      return [];
    }
    return overlay.kind === "sheet" ? this.sheet(overlay.sheet) : this.menu(view);
  }

  private menu({ status }: View): Row[] {
    const { drive, commands } = this;
    const text = words();
    const own = xrWords();
    const { content } = drive.venue.core;
    const subject = this.subject ?? status.subject;
    const retake = status.can_retake && subject === status.subject;
    const subjects = (hasBothSubjects(content) ? (["yard", "road"] as const) : []).map((name) =>
      button(text.subjects[name], () => this.list(name), name === subject),
    );
    const classes = (status.examined ? [] : (["C1", "C2"] as const)).map((name) =>
      button(`${name} ${text.classes[name]}`, () => this.changeClass(name, subject), name === status.class),
    );
    const items = itemsOf(content, subject, status.class).map((item) =>
      this.begin(said(content.titles[item]), { type: "practice", item, course: null }),
    );
    const toggleVignette = () => {
      vignette.value = vignette.value === "on" ? "off" : "on";
    };
    const rows: Button[][] = [
      [
        button(text.menu.resume, () => drive.closeOverlay()),
        button(own.recentre, commands.recentre),
        button(own.vignette, toggleVignette, vignette.value === "on"),
        button(own.leave, commands.leave),
      ],
      [...subjects, ...classes],
      [
        retake
          ? this.begin(text.menu.retake, { type: "retake" })
          : this.begin(text.modes.test, { type: "test", subject }),
        this.begin(text.modes.free, { type: "free", subject }),
      ],
      ...inRows(items, subject === "road" ? 4 : 3),
    ];
    return [
      { text: own.choosing, size: 30 },
      ...rows.filter((row) => row.length > 0),
      { text: own.layout, size: 24, colour: COLOURS.faint },
    ];
  }

  private sheet({ outcome, score, faults, void_reason }: Sheet): Row[] {
    const { drive } = this;
    const text = words();
    const retry = drive.retryRequest();
    const colour = outcome === "passed" ? COLOURS.green : COLOURS.red;
    return [
      { text: `${text.outcomes[outcome]} · ${score}`, size: 84, colour },
      ...(void_reason ? [{ text: said(void_reason), size: 34 }] : []),
      ...faults
        .slice(-MOST_FAULTS)
        .map(({ title, points }) => ({ text: `${said(title)}  −${points}`, size: 34 })),
      [
        ...(retry ? [this.begin(retry.type === "retake" ? text.menu.retake : xrWords().retry, retry)] : []),
        button(text.hud.menu, () => drive.showMenu("drive")),
        button(text.close, () => drive.closeOverlay()),
      ],
    ];
  }

  private begin(label: string, request: Request): Button {
    return button(label, () => this.drive.begin(request));
  }

  private list(subject: Subject): void {
    this.subject = subject;
  }

  private changeClass(licenceClass: LicenceClass, subject: Subject): void {
    settings.licenceClass.value = licenceClass;
    this.drive.session.request({ type: "class", class: licenceClass });
    this.drive.begin({ type: "free", subject });
  }
}

function button(label: string, press: () => void, on = false): Button {
  return { label, press, on, dwell: true };
}

function itemsOf(
  { courses, items, road_items }: Content,
  subject: Subject,
  licenceClass: LicenceClass,
): ItemKind[] {
  const stages = courses.find((course) => course.class === licenceClass)?.stages ?? [];
  const offered = subject === "road" ? road_items : stages.flatMap((stage) => items[stage.item] ?? []);
  return [...new Set(offered.map((item) => item.kind))];
}

function inRows<T>(all: T[], length: number): T[][] {
  return Array.from({ length: Math.ceil(all.length / length) }, (_, row) =>
    all.slice(row * length, (row + 1) * length),
  );
}
