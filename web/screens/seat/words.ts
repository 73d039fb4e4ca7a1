import { language } from "../../drive/kept";

const en = {
  title: "Seat and mirrors",
  parts: {
    seat: "Seat",
    left: "Left mirror",
    inner: "Inside mirror",
    right: "Right mirror",
    screen: "Screen",
  },
  ahead: ["Back", "Forward"],
  up: ["Lower", "Higher"],
  out: ["In", "Out"],
  across: ["Left", "Right"],
  down: ["Up", "Down"],
  field: ["Narrow", "Wide"],
  advice: {
    seat: "Sit as you do in your school's car: reference points move with your eyes.",
    left: "The car should fill a quarter of the glass. Tilted down, it should show the rear wheel.",
    inner: "It should show the whole of the rear window.",
    right: "The car should fill a quarter of the glass. Tilted down, it should show the rear wheel.",
    screen: "A narrower view is nearer life size. Reference points stay the same.",
  },
  tilted: "Tilted down",
  reset: "Reset all",
  done: "Done",
  enterVr: "Enter VR",
  vrFailed: (cause: string) => `VR could not start: ${cause}`,
  vrNeedsHttps: "A headset needs the server's https address.",
};

const zh: typeof en = {
  title: "座椅和后视镜",
  parts: { seat: "座椅", left: "左后视镜", inner: "内后视镜", right: "右后视镜", screen: "屏幕" },
  ahead: ["向后", "向前"],
  up: ["降低", "升高"],
  out: ["向内", "向外"],
  across: ["向左", "向右"],
  down: ["向上", "向下"],
  field: ["窄", "宽"],
  advice: {
    seat: "按你在教练车里的坐姿调：点位随眼睛的位置变化。",
    left: "车身占镜面四分之一；调低后应能看到后轮。",
    inner: "应能看到整个后挡风玻璃。",
    right: "车身占镜面四分之一；调低后应能看到后轮。",
    screen: "视野越窄，越接近实际大小。点位不变。",
  },
  tilted: "调低",
  reset: "全部复位",
  done: "完成",
  enterVr: "进入 VR",
  vrFailed: (cause: string) => `无法进入 VR：${cause}`,
  vrNeedsHttps: "使用头显需打开服务器的 https 地址。",
};

export function seatWords(): typeof en {
  return language.value === "zh" ? zh : en;
}
