import type { Signal } from "@preact/signals";
import type { Car } from "../../core/types";
import { settings } from "../../drive/settings";
import { type Glance, LOOK_KEYS } from "../../input/eyes";
import type { Thumbs } from "../../input/touch/thumbs";
import { ActionPad, Pad, useHinted } from "./buttons";

export type Side = "left" | "right";

interface LooksProps {
  thumbs: Thumbs;
  car: Car;
  side: Side;
  enlarged: Signal<Side | undefined>;
  /** Whether there is a picture to put in the mirror's frame. */
  drawn: boolean;
}

/** A top corner: that side's mirror, over its looks. */
export function Looks(props: LooksProps) {
  const { thumbs, car, side, enlarged } = props;
  const seated = car.controls.whereabouts === "seated";
  const glance = (look: Glance) => (
    <ActionPad thumbs={thumbs} action={LOOK_KEYS[look]} on={car.controls.look === look} />
  );
  return (
    <div class={`looks ${side} ${enlarged.value === side ? "enlarged" : ""}`}>
      {seated && <Mirror {...props} />}
      {car.on_road ? (
        <div class="row">
          {glance(`${side}-shoulder`)}
          {seated && glance(side)}
          {seated && glance(side === "left" ? "instruments" : "inside-mirror")}
        </div>
      ) : (
        <YardLooks {...props} />
      )}
    </div>
  );
}

/** On the road a tap is a look, which the examiner sees. In the yard it enlarges the glass. */
function Mirror({ thumbs, car, side, enlarged, drawn }: LooksProps) {
  const action = LOOK_KEYS[`${side}-mirror`];
  const on = car.on_road ? car.controls.look === `${side}-mirror` : enlarged.value === side;
  const down = () => {
    if (car.on_road) {
      thumbs.press(action);
    } else {
      enlarged.value = on ? undefined : side;
    }
  };
  const look = useHinted(action) ? "glass hinted" : "glass";
  return (
    <Pad
      label={thumbs.nameOf(action) ?? ""}
      class={look}
      on={on}
      down={down}
      up={() => thumbs.release(action)}
    >
      {drawn && <span id={`${side}-mirror`} />}
    </Pad>
  );
}

function YardLooks({ thumbs, side }: LooksProps) {
  const label = thumbs.nameOf(LOOK_KEYS[side]) ?? "";
  const on = thumbs.window.value === side;
  const turn = () => {
    thumbs.window.value = on ? undefined : side;
  };
  return (
    <div class="row">
      <Pad label={label} on={on} down={turn}>
        {label}
      </Pad>
      {side === "left" ? (
        <ActionPad thumbs={thumbs} action="mirrors" on={settings.mirrors.value === "down"} />
      ) : (
        <ActionPad thumbs={thumbs} action="view" />
      )}
    </div>
  );
}
