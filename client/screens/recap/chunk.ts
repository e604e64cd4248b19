export { FileRecap } from "./FileRecap.tsx";
export { PartyRecap } from "./PartyRecap.tsx";
