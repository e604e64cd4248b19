export { HowToPlay } from "./HowToPlay.tsx";
export { InStep } from "./InStep.tsx";
export { NoveltyInTurn, NoveltyPanel, NoveltySheet } from "./Novelty.tsx";
export { ShortForm } from "./ShortForm.tsx";
