import { language } from "../drive/kept";

const en = {
  links: "School",
  signIn: "Sign in",
  next: "Next learner",
  progress: "My progress",
  classes: "My classes",
  teach: "Teach live",
  ownRoom: "Go to my own room",
};

const zh: typeof en = {
  links: "驾校",
  signIn: "登录",
  next: "下一位学员",
  progress: "我的进度",
  classes: "我的班级",
  teach: "实时教学",
  ownRoom: "进入我的房间",
};

/** The driving page's words for the school. */
export function whoWords(): typeof en {
  return language.value === "zh" ? zh : en;
}
