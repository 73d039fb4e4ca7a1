import { language } from "../drive/kept";

export const en = {
  title: "Replay",
  watchFault: "Watch",
  practise: (item: string) => `Practise: ${item}`,
  practiseIt: "Practise it",
  picture: "The drive in 3D",
  play: "Play",
  pause: "Pause",
  speed: "Playback speed",
  angle: "Angle round the car",
  timeline: "Time",
  fault: (number: number, title: string) => `Fault ${number}: ${title}`,
  faults: "Faults",
  plots: "Speed, steering and pedals over time",
  carSpeed: "Speed",
  steering: "Steering",
  tracks: { front: "Front wheels", rear: "Rear wheels" },
  keys: "Space plays and pauses. ← → step by a second, and [ ] from fault to fault. V changes the view.",
  missing: "There is no such attempt, or it is not yours to see.",
  unplayable: "This replay cannot be played.",
  signIn: "Sign in",
  drive: "Go driving",
};

export const zh: typeof en = {
  title: "回放",
  watchFault: "看回放",
  practise: (item) => `练习：${item}`,
  practiseIt: "去练习",
  picture: "三维回放画面",
  play: "播放",
  pause: "暂停",
  speed: "播放速度",
  angle: "环绕角度",
  timeline: "时间",
  fault: (number, title) => `第 ${number} 处扣分：${title}`,
  faults: "扣分项",
  plots: "车速、方向盘和踏板随时间的变化",
  carSpeed: "车速",
  steering: "方向盘",
  tracks: { front: "前轮", rear: "后轮" },
  keys: "空格键播放或暂停，← → 前后一秒，[ ] 跳到上一处或下一处扣分，V 切换视角。",
  missing: "没有这条记录，或者你无权查看。",
  unplayable: "这段回放无法播放。",
  signIn: "登录",
  drive: "去练车",
};

export function replayWords(): typeof en {
  return language.value === "zh" ? zh : en;
}
