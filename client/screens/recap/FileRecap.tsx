import { Recap } from "./Recap.tsx";
import { fetchStory } from "./story.ts";

export function FileRecap({ file, onClose }: { file: File; onClose(): void }) {
  return <Recap load={() => fetchStory("recap", file)} onClose={onClose} />;
}
