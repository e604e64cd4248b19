export { DeviceMenu } from "../DeviceOptions.tsx";
export { AbsenteesSheet } from "./AbsenteesSheet.tsx";
export { MemberSheet } from "./MemberSheet.tsx";
export { DeckNews } from "./StepUp.tsx";
