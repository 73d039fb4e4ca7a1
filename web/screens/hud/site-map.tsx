import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Core } from "../../core/core";
import type { Pose, Status } from "../../core/types";
import { words } from "../../i18n";
import { disc } from "../../scene/canvas";
import { TownMap, YardMap } from "./map-layers";

const PIXELS = 320;
const ARROW = "M0 17L10-8L0-2.500L-10-8Z";

/** The roads round the car, with the way ahead upwards. */
export function SiteMap({ core, pose, status }: { core: Core; pose: Pose; status: Status }) {
  const { content } = core;
  const canvas = useRef<HTMLCanvasElement>(null);
  const { subject } = status;
  const map = useMemo(
    () => (subject === "road" ? new TownMap(content) : new YardMap(content)),
    [content, subject],
  );

  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) {
      return;
    }
    const scale = PIXELS / map.across_m;
    pen.resetTransform();
    pen.clearRect(0, 0, PIXELS, PIXELS);
    pen.setTransform(1, 0, 0, -1, PIXELS / 2, PIXELS * 0.66);
    pen.save();
    pen.scale(scale, scale);
    pen.rotate(Math.PI / 2 - pose.yaw_rad);
    pen.translate(-pose.x, -pose.y);
    map.draw(pen, status, pose);
    pen.fillStyle = "#ffffff";
    for (const { position, kind } of core.users().slice(1)) {
      // The traffic is left for the driver to look out for.
      if (kind === "C1" || kind === "C2") {
        disc(pen, position[0], position[1], 5.5 / scale);
      }
    }
    pen.restore();
    pen.fillStyle = "#ffc83d";
    pen.fill(new Path2D(ARROW));
  });

  return <canvas ref={canvas} class="map" width={PIXELS} height={PIXELS} aria-label={words().hud.map} />;
}
