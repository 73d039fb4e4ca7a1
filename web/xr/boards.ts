import { Group, Mesh, MeshBasicMaterial, type Ray, RingGeometry, Vector3 } from "three";
import type { Drive } from "../drive/drive";
import { UP } from "../scene/geometry";
import { keepOutOfMirrors } from "../scene/layers";
import { Board, type Button } from "./board";
import { type Commands, MenuPages } from "./menu-pages";
import { promptRows, statusRows } from "./status-pages";

const DWELL_S = 1.5;
const TURNED_RAD = 0.03;
const REFRESH_S = 0.1;
/** From the eye, in metres. Prompts are up by the visor, where reading them is still looking ahead. */
const PLACES = {
  prompts: new Vector3(0.5, 0, 0.125),
  status: new Vector3(0.6, -0.39, -0.19),
  menu: new Vector3(0.55, 0, 0.2),
};

/** All that a wearer reads, and the buttons that they press by pointing their head. */
export class Boards extends Group {
  /** The button that the head points at. */
  private pointed: Button | undefined;
  readonly prompts = new Board(0.34, 448).hang(PLACES.prompts);
  readonly status = new Board(0.3, 640).hang(PLACES.status);
  readonly menu = new Board(0.52, 1024);
  private readonly cursor = new Mesh(
    new RingGeometry(0.002, 0.004, 16),
    new MeshBasicMaterial({ transparent: true, depthTest: false, fog: false }),
  );
  private readonly pages: MenuPages;
  private pointed_s = 0;
  private stale_s = REFRESH_S;
  private choosing: boolean | undefined;
  /** As it was when the boards last changed under it. */
  private readonly restingGaze = new Vector3(1, 0, 0);

  constructor(
    private readonly drive: Drive,
    commands: Commands,
  ) {
    super();
    this.pages = new MenuPages(drive, commands);
    this.cursor.renderOrder = 60;
    this.menu.visible = false;
    this.add(this.prompts, this.status, this.menu, keepOutOfMirrors(this.cursor));
  }

  /** `choosing` is whether the controller's button for it is down. Without a controller, a steady gaze presses. */
  update(gaze: Ray, choosing: boolean | undefined, elapsed_s: number): void {
    const board = this.menu.visible ? this.menu : this.status;
    const hit = board.pick(gaze);
    const moved = hit?.button?.label !== this.pointed?.label;
    this.pointed = hit?.button;
    this.pointed_s += Math.min(elapsed_s, REFRESH_S);
    if (moved) {
      // A button that has come up under a still gaze was not chosen.
      const turned = gaze.direction.angleTo(this.restingGaze) > TURNED_RAD;
      this.pointed_s = turned ? 0 : Number.NEGATIVE_INFINITY;
    }
    const dwelt = choosing === undefined && this.pointed?.dwell ? this.pointed_s / DWELL_S : 0;
    if ((choosing && !this.choosing) || dwelt >= 1) {
      this.pointed?.press();
      this.pointed_s = Number.NEGATIVE_INFINITY;
      this.restingGaze.copy(gaze.direction);
    }
    this.choosing = choosing;

    this.cursor.visible = hit !== undefined;
    this.cursor.position.copy(hit?.point ?? gaze.origin);
    this.cursor.quaternion.copy(board.quaternion);
    this.cursor.scale.setScalar(dwelt > 0 ? 3.5 - 2.5 * Math.min(dwelt, 1) : 1);
    this.stale_s += elapsed_s;
    if (moved || this.stale_s >= REFRESH_S) {
      this.stale_s = 0;
      this.refresh(gaze);
    }
  }

  /** As after recentring. */
  faceForwards(): void {
    this.menu.hang(PLACES.menu);
  }

  private refresh({ direction }: Ray): void {
    const { drive, menu, pointed } = this;
    const view = drive.session.view.value;
    const rows = view ? this.pages.rows(view) : [];
    if (!menu.visible && rows.length > 0) {
      this.restingGaze.copy(direction);
      // It opens in front of the head, so that it can be found however the wearer has come to sit.
      menu.hang(PLACES.menu.clone().applyAxisAngle(UP, Math.atan2(direction.y, direction.x)));
    }
    menu.show(rows, pointed?.label);
    this.prompts.show(view && !menu.visible ? promptRows(drive, view) : []);
    this.status.show(view && !menu.visible ? statusRows(drive, view) : [], pointed?.label);
  }
}
