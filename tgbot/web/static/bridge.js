// Speaks to the Telegram app. No reply is ever waited for, since none may come.

const launch = new URLSearchParams(location.hash.slice(1));
const host = /** @type {any} */ (window);
/** @type {Record<string, (details: any) => void>} */
const handlers = {};

export const initData = launch.get("tgWebAppData") || "";
const user = parsed(new URLSearchParams(initData).get("user"));
export const userId = user.id;

/** @param {string | null | undefined} text */
function parsed(text) {
  try {
    return JSON.parse(text || "") || {};
  } catch {
    return {};
  }
}

export const launchTheme = parsed(launch.get("tgWebAppThemeParams"));
export const appLanguage = String(user.language_code || navigator.language);

export function matchInAddress() {
  const query = new URLSearchParams(location.search);
  return (
    query.get("match") || query.get("tgWebAppStartParam") || new URLSearchParams(initData).get("start_param") || ""
  );
}

/**
 * @param {string} eventType
 * @param {object | string} eventData
 */
export function post(eventType, eventData = "") {
  if (host.TelegramWebviewProxy) host.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  else if (parent !== window) parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
}

/**
 * @param {string} eventType
 * @param {(details: any) => void} handler
 */
export function on(eventType, handler) {
  handlers[eventType] = handler;
}

export function start() {
  /** @type {(eventType: string, details: any) => void} */
  const receiveEvent = (eventType, details) => handlers[eventType]?.(details || {});
  // Android calls the first, and iOS the second.
  host.Telegram = { WebView: { receiveEvent } };
  host.TelegramGameProxy = { receiveEvent };
  addEventListener("message", (event) => {
    if (event.source !== parent || typeof event.data !== "string") return;
    const { eventType, eventData } = parsed(event.data);
    receiveEvent(eventType, eventData);
  });
  on("reload_iframe", () => {
    post("iframe_will_reload");
    location.reload();
  });
  if (!host.TelegramWebviewProxy) post("iframe_ready", { reload_supported: true });
  // Otherwise dragging a card downwards would minimise the page.
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  for (const name of ["ready", "expand", "request_viewport", "request_theme", "request_safe_area"])
    post(`web_app_${name}`);
}

/** @param {string} kind It is an impact's weight, "success", "warning", "error" or "selection". */
export function haptic(kind) {
  const send = (/** @type {object} */ details) => post("web_app_trigger_haptic_feedback", details);
  if (kind === "selection") send({ type: "selection_change" });
  else if (["success", "warning", "error"].includes(kind)) send({ type: "notification", notification_type: kind });
  else send({ type: "impact", impact_style: kind });
}
