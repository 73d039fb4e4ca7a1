import type { GapSide, Marker } from "../core/guide";
import { language } from "../drive/kept";

// What is spoken is in content/guide/phrases.json.

export const en = {
  help: "Help with an item",
  helps: { guided: "Guided", alone: "On my own", demonstration: "Watch it done" },
  title: "Guide",
  next: "Next",
  parallel: "when the car is straight",
  meetings: {
    mirror: (line) => `the left mirror meets the ${line}`,
    "bonnet-left": (line) => `the bonnet's left corner meets the ${line}`,
    "bonnet-right": (line) => `the bonnet's right corner meets the ${line}`,
    "mirror-abreast": (line) => `the door mirror is level with the ${line}`,
    shoulder: (line) => `your shoulder is level with the ${line}`,
    "rear-wheels": (line) => `the rear wheels are level with the ${line}`,
    "left-rear-wheel": (line) => `the left rear wheel meets the ${line}`,
    "right-rear-wheel": (line) => `the right rear wheel meets the ${line}`,
  } satisfies Record<Marker, (line: string) => string>,
  at: (meeting: string) => `when ${meeting}`,
  before: (meeting: string, cm: number) => `${cm} cm before ${meeting}`,
  after: (meeting: string, cm: number) => `${cm} cm after ${meeting}`,
  carryOn: "Keep going",
  willTouch: "Heading for a line",
  sides: { left: "Left", right: "Right", ahead: "Front", behind: "Rear" } satisfies Record<GapSide, string>,
  onLine: "on the line",
  demonstration: "Demonstration",
  preparing: "Preparing the demonstration…",
  yourTurn: "Your turn",
  again: "Watch again",
};

export const zh: typeof en = {
  help: "单项练习方式",
  helps: { guided: "教练引导", alone: "独立练习", demonstration: "观看示范" },
  title: "引导",
  next: "下一步",
  parallel: "车身与边线平行时",
  meetings: {
    mirror: (line) => `左后视镜下沿压${line}`,
    "bonnet-left": (line) => `车头左角压${line}`,
    "bonnet-right": (line) => `车头右角压${line}`,
    "mirror-abreast": (line) => `后视镜与${line}对齐`,
    shoulder: (line) => `肩膀与${line}对齐`,
    "rear-wheels": (line) => `后轮与${line}对齐`,
    "left-rear-wheel": (line) => `左后轮压${line}`,
    "right-rear-wheel": (line) => `右后轮压${line}`,
  },
  at: (meeting) => `${meeting}时`,
  before: (meeting, cm) => `${meeting}之前 ${cm} 厘米`,
  after: (meeting, cm) => `${meeting}之后 ${cm} 厘米`,
  carryOn: "继续前进",
  willTouch: "快要压线了",
  sides: { left: "左", right: "右", ahead: "前", behind: "后" },
  onLine: "压线",
  demonstration: "示范",
  preparing: "正在准备示范…",
  yourTurn: "我来试试",
  again: "再看一遍",
};

export function guideWords(): typeof en {
  return language.value === "zh" ? zh : en;
}
