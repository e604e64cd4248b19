/** What lets a player look back without losing sight of the party: its chat and its game. */

import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { Dialog, waitingBehind } from "../../components/Sheet.tsx";
import { useCell } from "../../platform/cell.ts";
import { minutesAndSeconds, useTimeLeft } from "../../platform/clock.ts";
import { overlay } from "../../platform/overlay.ts";
import { PartyContext, useParty } from "../../platform/party.ts";
import "../../styles/looking-back.css";

const backToTheParty = () => overlay.set(null);

/** Lays the dialog over the game's pane alone, which the chat may push about. */
function useOverThePane(active: boolean) {
  useLayoutEffect(() => {
    if (!active) return;
    const pane = document.querySelector<HTMLElement>(".main-pane")!;
    const { style } = document.querySelector<HTMLElement>("dialog.beside-chat")!;
    function fit() {
      const box = pane.getBoundingClientRect();
      for (const side of ["top", "left", "width", "height"] as const) {
        style[side] = `${box[side]}px`;
      }
    }
    const observer = new ResizeObserver(fit);
    observer.observe(pane);
    fit();
    pane.toggleAttribute("data-covered", true);
    return () => {
      observer.disconnect();
      pane.toggleAttribute("data-covered", false);
    };
  }, [active]);
}

interface Props {
  class: string;
  onClose(): void;
  children(titleId: string): ComponentChildren;
}

/** A dialog that fills the screen, but for the chat if there is one. */
export function LookingBack({ class: look, onClose, children }: Props) {
  // A game file is opened outside any party.
  const view = useContext(PartyContext)?.view;
  const besideChat = !!view?.chat && !view.table;
  useOverThePane(besideChat);
  return (
    <Dialog
      key={besideChat}
      class={`${look} full-screen ${besideChat ? "beside-chat" : ""}`}
      modeless={besideChat}
      onClose={onClose}
    >
      {children}
    </Dialog>
  );
}

export function RunningClock() {
  const { game } = useParty().view;
  const seconds = Math.ceil(useTimeLeft(game?.clock) / 1000);
  if (!game?.clock || game.phase === "dealt") return null;
  return (
    <span class="running-clock" role="timer" aria-label={say.evening_screen_time_left}>
      {minutesAndSeconds(seconds)}
    </span>
  );
}

/** The game that is being played behind. Its ending is not to be missed, so that closes all. */
export function RunningGame() {
  const { party, game } = useParty().view;
  const waiting = useCell(waitingBehind);
  const running = !!game && !game.verdict;
  const opened = useRef(running && game.phase !== "dealt" ? party.game : 0).current;
  const wasRunning = useRef(running);
  useLayoutEffect(() => {
    if (wasRunning.current && game?.verdict) backToTheParty();
    wasRunning.current = running;
  }, [running]);
  const news = game?.phase === "dealt"
    ? say.recap_screen_new_deal
    : opened === party.game
    ? say.evening_screen_running
    : say.recap_screen_new_game;
  return (
    <div class={running ? "recap-news" : ""}>
      {running && <RunningClock />}
      <p role="alert">{running && (waiting ?? news)}</p>
      {running && <Button onClick={backToTheParty}>{say.recap_screen_go_to_it}</Button>}
    </div>
  );
}
