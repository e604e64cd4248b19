/** What the client may use although the floor lacks it. An entry covers all that is under it. */

const ANYWHERE = [
  // platform/polyfills.ts supplies these.
  "javascript.builtins.Array.at",
  "api.EventTarget.addEventListener.options_parameter.options_signal_parameter",
  // esbuild adds the prefixed forms.
  "css.properties.mask-image",
  "css.properties.user-select",
  // Polish, which a browser passes over.
  "css.at-rules.font-face.size-adjust",
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.-webkit-touch-callout",
  "css.properties.accent-color",
  "css.properties.border-end-end-radius",
  "css.properties.border-end-start-radius",
  "css.properties.border-start-start-radius",
  "css.properties.cursor",
  "css.properties.overscroll-behavior",
  "css.properties.overscroll-behavior-y",
  "css.properties.resize",
  "css.properties.scrollbar-color",
  "css.properties.scrollbar-width",
  "css.properties.text-wrap",
  "css.properties.word-break.auto-phrase",
  "html.global_attributes.autocapitalize",
  "html.global_attributes.autofocus",
];

/** These files first look whether the feature is there, or do as well without it. */
const BY_FILE: Record<string, string[]> = {
  "platform/page.ts": ["api.Navigator.wakeLock", "api.WakeLock", "api.WakeLockSentinel"],
  "platform/sound.ts": [
    "api.Navigator.userActivation",
    "api.Navigator.vibrate",
    "api.UserActivation",
  ],
  "platform/speech.ts": ["api.SpeechSynthesis.voiceschanged_event"],
  "screens/builder/ShareSheet.tsx": ["api.Navigator.share"],
  "screens/chat/Composer.tsx": ["api.InputEvent.isComposing"],
  "screens/recap/evening/brush.ts": ["api.CanvasRenderingContext2D.direction"],
  "screens/chat/length.ts": [
    "javascript.builtins.Intl.Segmenter",
    "javascript.builtins.Intl.Segments",
  ],
  "screens/game/Bell.tsx": ["api.HTMLElement.showPopover", "html.global_attributes.popover"],
  "screens/fewer-phones/room-screen/Options.tsx": [
    "api.Document.exitFullscreen",
    "api.Document.fullscreenElement",
    "api.Document.fullscreenEnabled",
    "api.Element.requestFullscreen",
  ],
  // A browser that neither forces colours nor darkens pages passes over these files.
  "styles/forced-colours.css": ["css"],
  "styles/darkened.css": ["css"],
  // The pictures have that shape of their own.
  "styles/cards.css": ["css.properties.aspect-ratio"],
  "styles/pages.css": ["css.properties.aspect-ratio"],
};

export const isExcused = (feature: string, file: string) =>
  [...ANYWHERE, ...BY_FILE[file] ?? []].some((entry) => `${feature}.`.startsWith(`${entry}.`));
