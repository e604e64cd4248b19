import { lazy } from "../../platform/lazy.tsx";

export const Countdown = lazy(async () => (await import("./Countdown.tsx")).Countdown);
export const ChangeoverSheet = lazy(async () =>
  (await import("./ChangeoverSheet.tsx")).ChangeoverSheet
);
