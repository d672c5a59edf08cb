// Starts the page.

import * as bridge from "./bridge.js";
import { loadData, setLanguage } from "./data.js";
import { byId, stopIfTooSoon } from "./dom.js";
import { watchGestures } from "./gestures.js";
import { hideToast } from "./sheet.js";
import { watchViewport } from "./viewport.js";
import { Visit } from "./visit.js";

const RELOAD_AFTER = 3000;

function begin() {
  setLanguage(bridge.appLanguage);
  const visit = new Visit();
  const picking = () => visit.table?.picking;
  /** A player who is asked never waits for an animation. Anyone else keeps watching it. */
  const catchUp = () => {
    const isBehind = Boolean(visit.state?.asked && visit.table?.playback.isBusy);
    if (isBehind) visit.table?.playback.finish();
    return isBehind;
  };
  let hasSkipped = false;
  watchGestures(byId("board"), {
    onTouch: () => {
      hideToast();
      byId("reactions").hidden = true;
      hasSkipped = catchUp();
    },
    onTap: (touched) => {
      // A tap that skips an animation was aimed at a table that is gone, so it makes no move.
      const isBlind = catchUp() || hasSkipped;
      hasSkipped = false;
      if (!isBlind || !picking()?.litAround(touched)) picking()?.tap(touched);
    },
    onHold: (card) => picking()?.explain(card),
    onLift: (card) => Boolean(picking()?.lift(card)),
    onHover: (over) => picking()?.hover(over),
    onDrop: (over) => picking()?.drop(over),
  });
  addEventListener("click", stopIfTooSoon, { capture: true });
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    visit.menus.close();
    picking()?.pick(null);
  });
  addEventListener("resize", () => visit.table?.words.fit());
  bridge.on("back_button_pressed", () => visit.menus.close());
  bridge.on("visibility_changed", ({ is_visible }) => visit.line.setVisible(Boolean(is_visible)));
  document.addEventListener("visibilitychange", () => visit.line.setVisible(!document.hidden));
  visit.open(bridge.matchInAddress());
}

watchViewport();
bridge.start();
loadData().then(begin, () => setTimeout(() => location.reload(), RELOAD_AFTER));
