import { language } from "../drive/kept";
import type { Action } from "../input/actions";

const FORWARD_GEARS = ["gearUp", "forward", "second", "third", "fourth", "fifth"] as const;
const BACKWARD_GEARS = ["gearDown", "reverse", "park"] as const;

function named(actions: readonly Action[], name: string): Partial<Record<Action, string>> {
  return Object.fromEntries(actions.map((action) => [action, name]));
}

const en = {
  recentre: "Recentre",
  vignette: "Dim the edges",
  leave: "Leave VR",
  retry: "Try again",
  choosing: "Point your head at a button. Press A or, with no controller, keep still.",
  layout:
    "Left stick steers, or hold the wheel with the right grip. Right trigger: accelerator. Left trigger: brake. " +
    "Left grip: clutch. Right stick: gears up and down, indicators left and right. X: parking brake. Y: mirrors. B: menu.",
  onBoard: "the panel to your right",
  switches: {
    seatBelt: "Seat belt",
    ignition: "Engine",
    horn: "Horn",
    flash: "Flash",
    hazards: "Hazards",
    door: "Door",
  },
  controls: {
    ...named(["steerLeft", "steerRight"], "left stick"),
    ...named(FORWARD_GEARS, "right stick up"),
    ...named(BACKWARD_GEARS, "right stick down"),
    neutral: "right stick",
    signalLeft: "right stick left",
    signalRight: "right stick right",
    throttle: "right trigger",
    brake: "left trigger",
    clutch: "left grip",
    centre: "press left stick",
    creep: "press right stick",
    parkingBrake: "X",
    mirrors: "Y",
    ...named(["menu", "retry"], "B"),
  } as Partial<Record<Action, string>>,
};

const zh: typeof en = {
  recentre: "视角回正",
  vignette: "边缘变暗",
  leave: "退出 VR",
  retry: "再来一次",
  choosing: "转头对准按钮，按 A；没有手柄时保持不动。",
  layout:
    "左摇杆转向，或按住右侧握键握住方向盘。右扳机：油门。左扳机：刹车。左握键：离合。" +
    "右摇杆：上下换挡，左右打转向灯。X：手刹。Y：后视镜。B：菜单。",
  onBoard: "右侧面板",
  switches: {
    seatBelt: "安全带",
    ignition: "点火",
    horn: "喇叭",
    flash: "闪灯",
    hazards: "双闪",
    door: "车门",
  },
  controls: {
    ...named(["steerLeft", "steerRight"], "左摇杆"),
    ...named(FORWARD_GEARS, "右摇杆向上"),
    ...named(BACKWARD_GEARS, "右摇杆向下"),
    neutral: "右摇杆",
    signalLeft: "右摇杆向左",
    signalRight: "右摇杆向右",
    throttle: "右扳机",
    brake: "左扳机",
    clutch: "左握键",
    centre: "按下左摇杆",
    creep: "按下右摇杆",
    parkingBrake: "X",
    mirrors: "Y",
    ...named(["menu", "retry"], "B"),
  },
};

export function xrWords(): typeof en {
  return language.value === "zh" ? zh : en;
}
