import { words } from "../i18n";

/** Goes beside the news that a feature is missing. WeChat's own browser lacks much that the phone's has. */
export function OpenInBrowser() {
  return /MicroMessenger/i.test(navigator.userAgent) ? <p class="way-out">{words().openInBrowser}</p> : null;
}
