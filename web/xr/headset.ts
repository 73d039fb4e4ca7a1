import { MathUtils } from "three";
import type { Drive } from "../drive/drive";
import type { Device } from "../input/device";
import { keepOutOfMirrors } from "../scene/layers";
import type { Stage } from "../scene/stage";
import { Boards } from "./boards";
import { HandControllers } from "./hand-controllers";
import { HeadLooks } from "./head-looks";
import { Rig } from "./rig";

/** A drive in a headset. One serves every session of a page. */
class Headset {
  private readonly rig = new Rig();
  private readonly looks = new HeadLooks();
  private readonly controllers: HandControllers;
  private readonly boards: Boards;
  /** It only looks, so that a real wheel can do the driving. */
  private readonly head: Device = {
    kind: "headset",
    nameOf: () => undefined,
    read: () => ({ look: this.looks.look }),
  };
  private centred = false;
  private last_ms: number | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly drive: Drive,
  ) {
    this.controllers = new HandControllers(drive.inputs, drive.venue.core.content.cars);
    this.boards = new Boards(drive, {
      recentre: () => this.recentre(),
      leave: () => void stage.renderer.xr.getSession()?.end(),
    });
    keepOutOfMirrors(this.rig.head);
    this.rig.add(this.controllers, this.boards);
  }

  async wear(session: XRSession): Promise<void> {
    const { xr } = this.stage.renderer;
    const { inputs } = this.drive;
    xr.setReferenceSpaceType("local");
    // The mirrors are at the edges of the view, which full foveation would blur.
    xr.setFoveation(0.3);
    await xr.setSession(session);
    xr.enabled = true;
    this.stage.headset = this.rig;
    this.drive.display.layers.add(this.rig);
    inputs.attach(this.head);
    inputs.attach(this.controllers);
    this.last_ms = undefined;
    this.recentre();

    xr.getReferenceSpace()?.addEventListener("reset", () => this.recentre());
    session.addEventListener("visibilitychange", () => session.visibilityState !== "visible" && this.pause());
    session.addEventListener("end", () => this.takeOff());
    xr.setAnimationLoop((time_ms, frame) => this.animate(time_ms, frame));
  }

  private takeOff(): void {
    const { inputs } = this.drive;
    this.stage.renderer.xr.enabled = false;
    this.stage.headset = undefined;
    this.rig.removeFromParent();
    this.controllers.releaseAll();
    inputs.detach(this.head);
    inputs.detach(this.controllers);
    this.pause();
  }

  private pause(): void {
    if (!this.drive.overlay.value) {
      this.drive.showMenu("drive");
    }
  }

  /** From the next pose. */
  private recentre(): void {
    this.centred = false;
  }

  private animate(time_ms: number, frame: XRFrame): void {
    const { rig, controllers } = this;
    const space = this.stage.renderer.xr.getReferenceSpace();
    const pose = space && frame.getViewerPose(space);
    if (!space || !pose) {
      return;
    }
    const elapsed_s = (time_ms - (this.last_ms ?? time_ms)) / 1000;
    this.last_ms = time_ms;
    rig.track(pose.transform);
    if (!this.centred) {
      this.centred = true;
      rig.recentre();
      this.boards.faceForwards();
    }
    const { gaze } = rig;
    const { x, y, z } = gaze.direction;
    const steering = this.drive.session.view.value?.car.controls.steering ?? 0;
    this.looks.follow(
      MathUtils.radToDeg(Math.atan2(y, x)),
      MathUtils.radToDeg(Math.asin(z)),
      steering,
      elapsed_s,
    );
    controllers.poll(frame, space, rig);
    this.boards.update(gaze, controllers.choosing, elapsed_s);
    this.drive.display.tick(elapsed_s);
  }
}

let headset: Headset | undefined;

/** Shows the drive in a session until that ends. */
export function enterHeadset(session: XRSession, drive: Drive): Promise<void> {
  headset ??= new Headset(drive.display.openStage(), drive);
  return headset.wear(session);
}
