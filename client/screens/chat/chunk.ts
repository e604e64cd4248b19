export { Chat } from "./Chat.tsx";
export { TalkButtons } from "./TalkButtons.tsx";
export { VoiceLink } from "./VoiceLink.tsx";
export { VoiceSetUp } from "./VoiceSetUp.tsx";
